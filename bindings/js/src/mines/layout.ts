import { type Limits, within } from "../host.js";
import { type Note, toNotes } from "../messages.js";
import * as native from "../native/native.js";
import { type Verdict, toVerdict } from "../results/mines.js";
import { Made, type Seeded, type Source, readFrom, savedText, seedOrRandom, toRows } from "../values.js";
import { Position } from "./position.js";

/** Where the mines really are. It never changes. */
export class Layout {
  /** Each row as a string, with `*` for a mine and the clue in every other cell. */
  readonly rows: readonly string[];
  /** What was skipped or taken by default in reading it. */
  readonly notes: Note[];
  readonly #saved: string;

  /** `grid` is rows of `*` and `.`, a matrix with -1 for a mine, or any format that `boardmath mines check` reads. */
  constructor(grid: Source, options: native.LayoutOptions = {}) {
    const { saved, notes } =
      grid instanceof Made
        ? { saved: grid.value as string, notes: "[]" }
        : readFrom(grid, (bytes) => native.readLayout(bytes, options));
    this.rows = (JSON.parse(saved) as { rows: string[] }).rows;
    this.notes = toNotes(notes);
    this.#saved = saved;
  }

  /** An ordinary board, which may need guesses. `start` is a 0 if the mines leave room for that. */
  static random(size: native.SizeInput, start: native.Cell, { seed }: Seeded = {}): Layout {
    return new Layout(new Made(native.randomLayout(size, start, seedOrRandom(seed))));
  }

  /** `count` layouts, each drawn uniformly from those that fit `position`. */
  static fill(position: Position, options: { count?: number } & Seeded & Limits = {}): Layout[] {
    const drawn = within(options, ({ count = 1, seed }) => native.fill(savedText(position), count, seedOrRandom(seed)));
    return drawn.map((saved) => new Layout(new Made(saved)));
  }

  /** Each layout that fits `position`, once. There may be up to 100,000. */
  static all(position: Position, limits: Limits = {}): Layout[] {
    return within(limits, () => native.layouts(savedText(position))).map((saved) => new Layout(new Made(saved)));
  }

  static fromJSON(json: string | object): Layout {
    return new Layout(new Made(native.loadLayout(savedText(json))));
  }

  get width(): number {
    return this.rows[0]?.length ?? 0;
  }

  get height(): number {
    return this.rows.length;
  }

  /** The cells that hold a mine. */
  get mines(): native.Cell[] {
    return native.layoutMines(this.#saved);
  }

  /** How far deduction alone gets from `start`. */
  check(start: native.Cell, limits: Limits = {}): Verdict {
    const verdict = within(limits, () => native.checkLayout(this.#saved, start));
    return toVerdict(verdict, (saved) => Position.fromJSON(saved));
  }

  /** The layout in another program's format, with `start` as its first click. `"mbf"` has no `text`. */
  write(format: native.LayoutFormat, start: native.Cell): { bytes: Uint8Array; text: string | null; notes: Note[] } {
    const written = native.writeLayout(this.#saved, format, start);
    const bytes = Uint8Array.from(written.bytes);
    return { bytes, text: format === "mbf" ? null : new TextDecoder().decode(bytes), notes: toNotes(written.notes) };
  }

  /** Each cell's clue, with -1 for a mine. */
  toNumbers(): number[][] {
    return toRows(native.layoutNumbers(this.#saved), this.width, Number);
  }

  toSvg(): string {
    return native.drawLayout(this.#saved);
  }

  toString(): string {
    return this.rows.join("\n");
  }

  toJSON(): object {
    return JSON.parse(this.#saved) as object;
  }
}
