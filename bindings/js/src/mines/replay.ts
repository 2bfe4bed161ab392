import { optional } from "../convert.js";
import { type Limits, within } from "../host.js";
import type { Note } from "../messages.js";
import * as native from "../native/native.js";
import { type Exercise, toExercise } from "../results/coaching.js";
import { type Review, toReview } from "../results/reviews.js";
import { Made, type Source, readFrom } from "../values.js";
import { Game } from "./game.js";
import { Position } from "./position.js";

/** For the functions that take several replays. */
export let heldBy: (replay: Replay) => native.HeldReplay;

export const loadExercise = (json: unknown): Exercise => toExercise(json, (saved) => Position.fromJSON(saved));

/** A game as it was played. */
export class Replay {
  /** Empty, since a replay is read without a guess or else refused. */
  readonly notes: Note[] = [];
  readonly #held: native.HeldReplay;

  static {
    heldBy = (replay) => replay.#held;
  }

  /**
   * `source` is the bytes of an AVF, EVF, EVFS, MVF, RMV or RAWVF file, the text of the last, or a `Game`.
   * The file's `name` gives a better error for a damaged one, and is what advice calls it.
   * A file of several games needs the `index` of one.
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

  /** A puzzle of what there was to see before the move at `index`, from 0; or null if there is no fair one. */
  exercise(index: number, limits: Limits = {}): Exercise | null {
    return within(limits, () => optional(this.#held.exercise(index), loadExercise));
  }
}
