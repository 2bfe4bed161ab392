import { type Limits, within } from "../host.js";
import * as native from "../native/native.js";
import { type Puzzle, toPuzzle } from "../results/mines.js";
import { type Seeded, seedOrRandom } from "../values.js";
import { Layout } from "./layout.js";

/** Deals boards that need no guess. */
export class Generator {
  readonly #size: native.Size;
  readonly #options: native.GeneratorOptions;

  /** It throws if the mines do not fit beside the start. */
  constructor(size: native.SizeInput, options: native.GeneratorOptions = {}) {
    native.checkGenerator(size, options);
    this.#size = native.parseSize(size);
    this.#options = structuredClone(options);
  }

  /** A seed names a series of boards, and `index` is the place in that. A hopeless request runs until `timeoutMs`. */
  generate(options: { index?: number } & Seeded & Limits = {}): Puzzle {
    const data = within(options, ({ seed, index = 0 }) =>
      native.generate(this.#size, this.#options, seedOrRandom(seed), index),
    );
    return toPuzzle(data, (saved) => Layout.fromJSON(saved));
  }
}
