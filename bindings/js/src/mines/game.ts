import { list, optional } from "../convert.js";
import { type Limits, within } from "../host.js";
import * as native from "../native/native.js";
import { type Loss, type Move, toLoss, toMove } from "../results/mines.js";
import { Made, savedText } from "../values.js";
import { Layout } from "./layout.js";
import { Position } from "./position.js";

type Timed = Pick<native.MoveInput, "timeMs">;

/**
 * A game that is played a move at a time. A move gives the cells that it opened, or `null` if the rules do not allow it.
 * Give each move a `timeMs`, such as `Date.now()`, and a review of the game will have its speed.
 */
export class Game {
  readonly #held: native.HeldGame;

  constructor(layout: Layout) {
    this.#held = layout instanceof Made ? (layout.value as native.HeldGame) : native.HeldGame.start(savedText(layout));
  }

  static fromJSON(json: string | object): Game {
    return new Game(new Made(native.HeldGame.load(savedText(json))) as never);
  }

  /** What the player sees. After a loss it is what they saw before the last move. */
  get position(): Position {
    return new Position(new Made(this.#held.position()));
  }

  get layout(): Layout {
    return new Layout(new Made(this.#held.layout()));
  }

  /** It is `null` while the game goes on. */
  get outcome(): "won" | "lost" | null {
    if (this.exploded) return "lost";
    return this.#held.isWon() ? "won" : null;
  }

  /** The mine that lost the game. */
  get exploded(): native.Cell | null {
    return this.#held.exploded() ?? null;
  }

  /** What the game's counter shows. */
  get flagsLeft(): number {
    return this.#held.flagsLeft();
  }

  get moves(): Move[] {
    return list(this.#held.moves(), toMove);
  }

  /** Opens a cell that has no flag, and those around each 0. */
  open(cell: native.Cell, { timeMs }: Timed = {}): native.Opened[] | null {
    return this.play({ action: "open", cell, timeMs });
  }

  /** Opens the cells around a clue that has all its flags. */
  chord(cell: native.Cell, { timeMs }: Timed = {}): native.Opened[] | null {
    return this.play({ action: "chord", cell, timeMs });
  }

  /** A chord on a clue, and otherwise opening the cell. */
  click(cell: native.Cell, { timeMs }: Timed = {}): native.Opened[] | null {
    return this.play({ ...toMove(this.#held.moveForClick(cell)), timeMs });
  }

  /** Puts a flag on a covered cell, or takes it off. It tells whether it did either. */
  toggleFlag(cell: native.Cell, { timeMs }: Timed = {}): boolean {
    return this.play({ action: "flag", cell, timeMs }) !== null;
  }

  play(move: native.MoveInput): native.Opened[] | null {
    return this.#held.play(move);
  }

  /** Takes back the last move, even one that ended the game, and gives it. To redo it, `play` it. */
  undo(): Move | null {
    return optional(this.#held.undo(), toMove);
  }

  /** A copy of the game as it stood before the move at `index`. */
  before(index: number): Game {
    return new Game(new Made(this.#held.before(index)) as never);
  }

  /** The game as a RAWVF replay, which other programs read. */
  toRawvf(): string {
    return this.#held.toRawvf();
  }

  /** Why the game was lost, or `null` if it was not. */
  judgeLoss(options: native.EffortOptions & Limits = {}): Loss | null {
    return within(options, (others) => optional(this.#held.judgeLoss(others), toLoss));
  }

  /** The layout and the moves, which every later version loads. It gives the mines away. */
  toJSON(): object {
    return JSON.parse(this.#held.save()) as object;
  }
}
