import { type Limits, within } from "../host.js";
import * as native from "../native/native.js";
import { type WinRate, toWinRate } from "../results/mines.js";
import { Made, type Seeded, seedOrRandom } from "../values.js";
import { Layout } from "./layout.js";
import { Position } from "./position.js";

/** A point in a game at which no cell was certainly safe, and the guess that was made. */
export interface ForcedGuess {
  position: Position;
  cell: native.Cell;
}

/**
 * A numbered series of games, each of which depends only on the seed and its number. They are the games of
 * `boardmath mines autoplay`, which numbers them from 1.
 */
export class Autoplay {
  readonly seed: number | bigint;
  /** The first click. */
  readonly start: native.Cell;
  readonly #held: native.HeldSeries;

  constructor(size: native.SizeInput, { seed, ...options }: native.SeriesOptions & Seeded = {}) {
    this.seed = seedOrRandom(seed);
    this.#held = new native.HeldSeries(size, options, this.seed);
    this.start = this.#held.start();
  }

  /** The mines of game number `game`, for another player to be tried on. */
  layout(game: number): Layout {
    return new Layout(new Made(this.#held.layout(game)));
  }

  /** Whether the engine wins game number `game`. */
  play(game: number, options: native.EffortOptions & Limits = {}): boolean {
    return within(options, (others) => this.#held.play(game, others));
  }

  /** Each point in game number `game` at which the engine had to guess. */
  guesses(game: number, options: native.EffortOptions & Limits = {}): ForcedGuess[] {
    const points = within(options, (others) => this.#held.guesses(game, others));
    return points.map(([saved, cell]) => ({ position: new Position(new Made(saved)), cell }));
  }

  /** The share of `games` games that the engine wins. */
  winRate(games: number, options: { firstGame?: number } & native.EffortOptions & Limits = {}): WinRate {
    return within(options, ({ firstGame = 1, ...others }) => toWinRate(this.#held.winRate(games, firstGame, others)));
  }
}
