// The requests of the tab that analyses a position.

import { BoardmathError, type Limits, mines, percent } from "boardmath/slim";

import { named } from "../../words.ts";
import { type Drafted, type Rewritten, drafted } from "./drafts.ts";
import { whole, wholeOrEmpty } from "./form.ts";
import { Refusal } from "./messages.ts";
import { type Field, type Hint, MOST_SHOWN_CELLS, shownField, shownHint } from "./shown.ts";
import { type Reading, type Source, reading, shown, shownIndex } from "./source.ts";

export type PositionEdit =
  | { paint: { cell: mines.Cell; symbol: string } }
  /** Puts a flag on a cell, or takes it off. */
  | { flag: mines.Cell }
  /** Reads the text with these settings. */
  | { settle: Parameters<typeof mines.read>[1] }
  /** Says whether the board goes on past a side. */
  | { side: mines.Side; goesOn: boolean }
  | { total: number }
  | { level: Level["name"] }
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
  /** The cells of the 50/50s that no later move can settle. */
  unavoidable: mines.Cell[];
  hasChances: boolean;
  /** In per cent. */
  density: string | null;
  safest: readonly [mines.Cell, percent: string] | null;
}

const JUDGES_MODULUS = 1_000_000_007n;

const LEVELS = ["beginner", "intermediate", "expert"] as const;
/** Games have about this share of mines, at the least and at the most. */
const USUAL_DENSITIES = [0.1, 0.3] as const;

/** A usual game, whose total or density may stand in for one that a position lacks. */
export interface Level {
  name: (typeof LEVELS)[number];
  /** In per cent. */
  density: string;
  isInForce: boolean;
  /** Its total, if that would suit this board. */
  total: number | null;
}

export function readPosition(source: Source): Reading & { field: Field; levels: Level[] } {
  const { positions, notes } = mines.read(source.text);
  const position = shown(source, positions);
  const levels = LEVELS.map((name) => levelFor(position, name));
  return { ...reading(positions, notes), field: shownField(position), levels };
}

function levelFor({ width, height, density, cutSides }: mines.Position, name: Level["name"]): Level {
  const size = mines.parseSize(name);
  const own = size.mines / (size.width * size.height);
  const share = size.mines / (width * height);
  const suits = cutSides.length === 0 && share >= USUAL_DENSITIES[0] && share <= USUAL_DENSITIES[1];
  const isInForce = Math.abs((density ?? 0) - own) < 1e-9;
  return { name, density: percent(own, 0), isInForce, total: suits ? size.mines : null };
}

/** The text after `edit`, with the input's other positions kept. */
export function editPosition({ source, edit }: { source: Source; edit: PositionEdit }): string {
  const { positions } = mines.read(source.text, "settle" in edit ? edit.settle : {});
  return written(positions.with(shownIndex(source, positions), edited(shown(source, positions), edit)));
}

export function setPosition({ source, typed }: { source: Source; typed: Partial<Size> }): Drafted {
  return drafted(source, typed, (fields) => resizedTo(source, fields));
}

function resizedTo(source: Source, typed: Partial<Size>): Rewritten {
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
  const asked = position(source);
  const { chances, safe, mined, wrongFlags, safest, hasChances, density } = asked.odds(limits);
  const risk = (chance: number | null): Risk | null =>
    chance === null ? null : [chance, percent(chance, 0), percent(chance)];
  const all = chances.flat();
  const isShown = all.length <= MOST_SHOWN_CELLS;
  // Looking for a 50/50 counts the position again, which is not worth it where no cell is at 50%.
  const mayHaveOne = !hasChances || all.some((chance) => chance !== null && Math.abs(chance - 0.5) < 1e-6);
  return {
    unavoidable: isShown && mayHaveOne ? asked.unavoidable(limits).flat() : [],
    risks: isShown ? all.map(risk) : null,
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
  const asked = position(source);
  if (/\d/.test(asked.rows[cell[0]]?.[cell[1]] ?? ""))
    throw new Refusal(`${named(cell)} is already open; ask about a covered cell`);
  return shownHint(asked.hintFor(cell, limits));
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
  if ("total" in edit) return before.withMines(edit.total);
  if ("level" in edit) return before.withDensity(edit.level);
  if ("side" in edit) {
    const others = before.cutSides.filter((side) => side !== edit.side);
    if (!edit.goesOn) return before.withCut(others);
    // A total is of a whole board.
    return (before.density === null ? before.withUnknownMines() : before).withCut([...others, edit.side]);
  }
  const [row, column] = edit.flag;
  return before.withTile(edit.flag, before.rows[row]?.[column] === "F" ? "?" : "F");
}

/** A position with no header gets a label, or it could run into the one before. */
function written(positions: mines.Position[]): string {
  const needsLabels = positions.length > 1 && positions.some((position) => position.mines === null);
  const label = (index: number): string => (needsLabels ? `Input ${index + 1}\n` : "");
  return positions.map((position, index) => label(index) + String(position)).join("\n\n");
}
