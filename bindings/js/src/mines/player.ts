import { type Limits, within } from "../host.js";
import * as native from "../native/native.js";
import { Made, savedText } from "../values.js";
import { type Odds, takeOdds } from "./odds.js";
import { Position } from "./position.js";

/** The engine as a player, who is told each opened cell and keeps what it has deduced. */
export class Player {
  readonly #held: native.HeldPlayer;

  /** `board` is a size for a new game, or a position with its total to take over from. */
  constructor(board: native.SizeInput | Position) {
    this.#held =
      board instanceof Position ? native.HeldPlayer.resume(savedText(board)) : native.HeldPlayer.start(board);
  }

  /** All that it has been told. */
  get position(): Position {
    return new Position(new Made(this.#held.position()));
  }

  /** Tells it that `cell` was opened and shows `clue`. */
  see(cell: native.Cell, clue: number): void {
    this.#held.see({ cell, clue });
  }

  /** The unopened safe cells that the easiest logic finds. There is none only if no cell is certainly safe. */
  safeCells(limits: Limits = {}): native.Cell[] {
    return within(limits, () => this.#held.safeCells());
  }

  odds(limits: Limits = {}): Odds {
    return within(limits, () => takeOdds(this.#held.odds()));
  }

  /** A safe cell, or else the guess most likely to win. It is `null` once only mines are left. */
  bestGuess(options: native.EffortOptions & Limits = {}): native.Cell | null {
    return within(options, (others) => this.#held.bestGuess(others) ?? null);
  }
}
