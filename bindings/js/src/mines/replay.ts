import { type Limits, within } from "../host.js";
import { type Note, toNotes } from "../messages.js";
import * as native from "../native/native.js";
import { Made, type Source, readFrom } from "../values.js";
import { Game } from "./game.js";

/** A game as it was played. */
export class Replay {
  readonly #held: native.HeldReplay;

  /**
   * `source` is the bytes of an AVF, EVF, MVF, RMV or RAWVF file, the text of the last, or a `Game`.
   * The file's `name` gives a better error for a damaged one.
   */
  constructor(source: Source | Game, { name = "" }: { name?: string } = {}) {
    this.#held = readFrom(source instanceof Game ? source.toJSON() : source, (bytes) =>
      native.HeldReplay.read(bytes, name),
    );
  }

  /** What is odd about the file. */
  get notes(): Note[] {
    return toNotes(this.#held.notes());
  }

  /** A copy of the game as it ended. */
  get game(): Game {
    return new Game(new Made(this.#held.game()) as never);
  }

  /** The figures of speed, and the verdict on every move. */
  review(options: native.EffortOptions & Limits = {}): native.Review {
    return within(options, (others) => this.#held.review(others));
  }
}
