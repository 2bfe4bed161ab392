// The requests of the tab that analyses a position.

import { BoardmathError, type Limits, mines, percent } from "boardmath/slim";

import { whole, wholeOrEmpty } from "./form.ts";
import { type Field, type Hint, MOST_SHOWN_CELLS, shownField, shownHint } from "./shown.ts";
import { type Reading, type Rewritten, type Source, reading, shown, shownIndex } from "./source.ts";

export type PositionEdit =
  | { paint: { cell: mines.Cell; symbol: string } }
  /** Puts a flag on a cell, or takes it off. */
  | { flag: mines.Cell }
  /** Reads the text with these settings. */
  | { settle: Parameters<typeof mines.read>[1] }
  | { cut: readonly mines.Side[] }
  | { clear: true };

/** The fields for a position's size. */
export type Size = Record<"width" | "height" | "total", string>;

/** A chance of a mine, and the same in per cent with no decimal and with one. */
export type Risk = readonly [chance: number, short: string, long: string];

export interface Odds {
  risks: (Risk | null)[] | null;
  safe: number;
  mined: number;
  wrongFlags: number;
  hasChances: boolean;
  /** In per cent. */
  density: string | null;
  safest: readonly [mines.Cell, percent: string] | null;
}

const JUDGES_MODULUS = 1_000_000_007n;

export function readPosition(source: Source): Reading & { field: Field } {
  const { positions, notes } = mines.read(source.text);
  return { ...reading(positions, notes), field: shownField(shown(source, positions)) };
}

/** The text after `edit`, with the input's other positions kept. */
export function editPosition({ source, edit }: { source: Source; edit: PositionEdit }): string {
  const { positions } = mines.read(source.text, "settle" in edit ? edit.settle : {});
  return written(positions.with(shownIndex(source, positions), edited(shown(source, positions), edit)));
}

export function setPosition({ source, typed }: { source: Source; typed: Partial<Size> }): Rewritten {
  const { positions } = mines.read(source.text.trim() ? source.text : "?");
  const before = shown(source, positions);
  const width = typed.width === undefined ? before.width : whole("Width", typed.width);
  const height = typed.height === undefined ? before.height : whole("Height", typed.height);
  const total = typed.total === undefined ? before.mines : wholeOrEmpty("Mines", typed.total);
  const resized = before.withSize(width, height);
  // An empty field leaves a density, or a total that is out of sight, as it is.
  const after = total === before.mines ? resized : resized.withMines(total);
  const hidesCells = before.rows.some((row, index) => /[^?]/.test(index < height ? row.slice(width) : row));
  const leftOut = "Some cells no longer fit. A larger size brings them back, until you next edit the position.";
  return { text: written(positions.with(shownIndex(source, positions), after)), leftOut: hidesCells ? leftOut : null };
}

export function odds(source: Source, limits: Limits): Odds {
  const { chances, safe, mined, wrongFlags, safest, hasChances, density } = position(source).odds(limits);
  const risk = (chance: number | null): Risk | null =>
    chance === null ? null : [chance, percent(chance, 0), percent(chance)];
  const all = chances.flat();
  return {
    risks: all.length <= MOST_SHOWN_CELLS ? all.map(risk) : null,
    safe: safe.length,
    mined: mined.length,
    wrongFlags: wrongFlags.length,
    hasChances,
    density: density === null ? null : percent(density),
    safest: safest && [safest, percent(chances[safest[0]]?.[safest[1]] ?? 0)],
  };
}

/** In full and, for one row, as the judges want it. Null for a position that has odds or certain cells, but no count. */
export function count(source: Source, limits: Limits): { exact: string; residue: string | null } | null {
  const counted = position(source);
  let exact: bigint;
  try {
    exact = counted.count(limits);
  } catch (error) {
    if (error instanceof BoardmathError && ["cut_off", "total_needed"].includes(error.code)) return null;
    throw error;
  }
  const isReduced = counted.height === 1 && exact >= JUDGES_MODULUS;
  return { exact: String(exact), residue: isReduced ? String(exact % JUDGES_MODULUS) : null };
}

export function hint(source: Source, limits: Limits): Hint {
  return shownHint(position(source).hint(limits));
}

export function hintFor({ source, cell }: { source: Source; cell: mines.Cell }, limits: Limits): Hint {
  return shownHint(position(source).hintFor(cell, limits));
}

export function nudge(source: Source, limits: Limits): mines.Nudge {
  return position(source).nudge(limits);
}

function position(source: Source): mines.Position {
  return shown(source, mines.read(source.text).positions);
}

function edited(before: mines.Position, edit: PositionEdit): mines.Position {
  if ("paint" in edit) return before.withTile(edit.paint.cell, edit.paint.symbol);
  if ("clear" in edit) return mines.Position.covered(before.width, before.height, before.mines);
  if ("settle" in edit) return before;
  if ("cut" in edit) return before.withCut(edit.cut);
  const [row, column] = edit.flag;
  return before.withTile(edit.flag, before.rows[row]?.[column] === "F" ? "?" : "F");
}

/** A position with no header gets a label, or it could run into the one before. */
function written(positions: mines.Position[]): string {
  const needsLabels = positions.length > 1 && positions.some((position) => position.mines === null);
  const label = (index: number): string => (needsLabels ? `Input ${index + 1}\n` : "");
  return positions.map((position, index) => label(index) + String(position)).join("\n\n");
}
