import { type Limits, within } from "../host.js";
import type { Note } from "../messages.js";
import * as native from "../native/native.js";
import { type Review, toReview } from "../results/reviews.js";
import { Made, type Source, readFrom } from "../values.js";
import { Game } from "./game.js";

/** A game as it was played. */
export class Replay {
  /** Empty, since a replay is read without a guess or else refused. */
  readonly notes: Note[] = [];
  readonly #held: native.HeldReplay;

  /**
   * `source` is the bytes of an AVF, EVF, EVFS, MVF, RMV or RAWVF file, the text of the last, or a `Game`.
   * The file's `name` gives a better error for a damaged one. A file of several games needs the `index` of one.
   */
  constructor(source: Source | Game, { name = "", index }: { name?: string; index?: number } = {}) {
    this.#held = readFrom(source instanceof Game ? source.toJSON() : source, (bytes) =>
      native.HeldReplay.read(bytes, name, index),
    );
  }

  /** How many games a file holds. Only EVFS holds more than one. */
  static count(source: Source, { name = "" }: { name?: string } = {}): number {
    return readFrom(source, (bytes) => native.HeldReplay.count(bytes, name));
  }

  /** A copy of the game as it ended. */
  get game(): Game {
    return new Game(new Made(this.#held.game()) as never);
  }

  /** The figures of speed, and the verdict on every move. */
  review(options: native.EffortOptions & Limits = {}): Review {
    return within(options, (others) => toReview(this.#held.review(others)));
  }
}
