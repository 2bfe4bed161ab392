import * as convert from "../convert.js";
import { type Limits, within } from "../host.js";
import { type Note, toNotes } from "../messages.js";
import * as native from "../native/native.js";
import { type Explanation, type Hint, type Nudge, toExplanation, toHint, toNudge } from "../results/mines.js";
import { Made, type Source, only, readFrom, savedText, toRows } from "../values.js";
import { type Odds, takeOdds } from "./odds.js";

export type Side = "top" | "bottom" | "left" | "right";

interface Saved {
  rows: string[];
  mines: number | null;
  cut_sides?: Side[];
  /** From 1. */
  unsure?: native.Cell[];
}

/** What a player sees, with or without the total of mines. It never changes: the `with` methods give a new one. */
export class Position {
  /** What was skipped or taken by default in reading it. */
  readonly notes: Note[] = [];
  readonly #saved: string;
  #parsed: Saved | undefined;

  /**
   * `grid` is text such as `"1??/???"`, the bytes of a file, an array of rows, or a matrix of ms_toollib's numbers:
   * 0 to 8 for a clue, 10 for covered, 11 for a flag and 12 for covered but safe.
   */
  constructor(grid: Source, options: Omit<native.PositionOptions, "lines"> = {}) {
    const matrix =
      options.legend || options.cut !== undefined || options.density !== undefined ? undefined : smallNumbers(grid);
    if (grid instanceof Made) {
      this.#saved = grid.value as string;
    } else if (matrix) {
      this.#saved = native.positionOfNumbers(matrix.width, matrix.numbers, options);
    } else {
      const { positions, notes } = readFrom(grid, (bytes) => native.readPositions(bytes, options, true));
      this.#saved = only(positions);
      this.notes = toNotes(notes);
    }
  }

  /** A position with every cell covered. */
  static covered(width: number, height: number, mines: number | null = null): Position {
    return new Position("?").withSize(width, height).withMines(mines);
  }

  static fromJSON(json: string | object): Position {
    return new Position(new Made(native.loadPosition(savedText(json))));
  }

  /** Each row as a string of `?`, `0` to `8`, `F` and `*`. */
  get rows(): readonly string[] {
    return this.#plain.rows;
  }

  get width(): number {
    return this.rows[0]?.length ?? 0;
  }

  get height(): number {
    return this.rows.length;
  }

  /** The total, if it is known. */
  get mines(): number | null {
    return this.#plain.mines;
  }

  /** The chance of a mine in each cell, if that stands in place of a total. */
  get density(): number | null {
    return native.positionDensity(this.#saved) ?? null;
  }

  /** The sides past which the board goes on. */
  get cutSides(): readonly Side[] {
    return this.#plain.cut_sides ?? [];
  }

  /** The cells that could be anything. They count as covered, and none is given as safe or as a move. */
  get unsure(): native.Cell[] {
    return this.#plain.unsure?.map(([row, column]) => [row - 1, column - 1]) ?? [];
  }

  get #plain(): Saved {
    return (this.#parsed ??= this.toJSON() as Saved);
  }

  /** The number of layouts. */
  count(options: native.CountOptions & Limits = {}): bigint {
    return BigInt(within(options, (others) => native.count(this.#saved, others)));
  }

  /** Why a single row has its count. */
  explain(options: native.CountOptions & Limits = {}): Explanation {
    return within(options, (others) => toExplanation(native.explain(this.#saved, others)));
  }

  odds(options: native.OddsOptions & Limits = {}): Odds {
    return within(options, (others) => takeOdds(native.odds(this.#saved, others), others.exact));
  }

  /** The safe cell that is easiest to see, with its proof; or else the guess most likely to win. */
  hint(options: native.EffortOptions & Limits = {}): Hint {
    return within(options, (others) => toHint(native.hint(this.#saved, others)));
  }

  /** Why `cell` is safe or a mine; or else its odds. */
  hintFor(cell: native.Cell, limits: Limits = {}): Hint {
    return within(limits, () => toHint(native.hintFor(this.#saved, cell)));
  }

  /** Whether a guess is needed or `cell` is uncertain, and whether a flag is wrong, but no move. */
  nudge(options: { cell?: native.Cell } & Limits = {}): Nudge {
    return within(options, ({ cell }) => toNudge(native.nudge(this.#saved, cell)));
  }

  /** The 50/50s that no later move can settle, as in a hint. Each is a group of cells. */
  unavoidable(limits: Limits = {}): native.Cell[][] {
    return within(limits, () =>
      convert.list(native.unavoidable(this.#saved), (group) => convert.list(group, convert.cell)),
    );
  }

  /** The position with `cell` showing `tile`: a clue, `"?"`, `"F"` or `"*"`. */
  withTile(cell: native.Cell, tile: number | string): Position {
    return this.#edited({ set: { cell, tile: String(tile) } });
  }

  /** The position with columns added or dropped on the right, and rows at the bottom. */
  withSize(width: number, height: number): Position {
    return this.#edited({ resize: { width, height } });
  }

  withMines(mines: number | null): Position {
    return this.#edited({ total: mines });
  }

  /** The position with its total out of sight, so that it has certain cells and no chances. */
  withUnknownMines(): Position {
    return this.#edited("unknownTotal");
  }

  /** The position with a density in place of any total. */
  withDensity(density: native.Density): Position {
    return this.#edited({ density });
  }

  /** The position as a board that goes on past these sides, and no others. */
  withCut(sides: native.Sides): Position {
    return this.#edited({ cut: sides });
  }

  /** The cells in ms_toollib's numbers. A known mine is 11, as a flag is. */
  toNumbers(): number[][] {
    return toRows(native.positionNumbers(this.#saved), this.width, Number);
  }

  /** An address that opens the position in JSMinesweeper. */
  toJSMinesweeperLink(): string {
    return native.positionLink(this.#saved);
  }

  /** What the player sees; with `odds`, as a heat map. */
  toSvg(options: { odds?: boolean } & Limits = {}): string {
    return within(options, ({ odds }) => (odds ? native.drawOdds : native.drawPosition)(this.#saved));
  }

  toString(): string {
    return native.positionText(this.#saved);
  }

  toJSON(): object {
    return JSON.parse(this.#saved) as object;
  }

  #edited(edit: native.PositionEdit): Position {
    return new Position(new Made(native.editPosition(this.#saved, edit)));
  }
}

/** The cells of a matrix that a bot would hold. These skip the reader, for speed. */
function smallNumbers(grid: Source): { width: number; numbers: Int8Array } | undefined {
  const isRow = (row: unknown): row is ArrayLike<unknown> => Array.isArray(row) || ArrayBuffer.isView(row);
  if (!Array.isArray(grid) || !isRow(grid[0])) return undefined;
  const width = grid[0].length;
  const numbers = new Int8Array(width * grid.length);
  let filled = 0;
  for (const row of grid as unknown[]) {
    if (!isRow(row) || row.length !== width) return undefined;
    for (let column = 0; column < width; column++) {
      const cell = row[column];
      if (typeof cell !== "number") return undefined;
      numbers[filled] = cell;
      if (numbers[filled++] !== cell) return undefined;
    }
  }
  return { width, numbers };
}
