// Positions and hints as the Minesweeper tabs show them.

import { type mines, percent } from "boardmath/slim";

/** The page has an element for each cell, and past this many would not stay quick. */
export const MOST_SHOWN_CELLS = 10_000;

export interface Field {
  width: number;
  height: number;
  total: number | null;
  cutSides: readonly mines.Side[];
  unsure: mines.Cell[];
  /** A symbol for each cell, by rows; null where there are too many to show. */
  tiles: string | null;
}

export interface Table {
  field: Field;
  flagsLeft: number;
  firstClick: mines.Cell | null;
  ending: { exploded: mines.Cell | null; mines: mines.Cell[] } | null;
}

export interface Hint extends mines.Hint {
  alternatives: (mines.Alternative & { risk: string })[];
}

export function shownField({ width, height, mines, cutSides, unsure, rows }: mines.Position): Field {
  return {
    width,
    height,
    total: mines,
    cutSides,
    unsure,
    tiles: width * height <= MOST_SHOWN_CELLS ? rows.join("") : null,
  };
}

export function shownTable({ position, flagsLeft, outcome, exploded, layout, moves }: mines.Game): Table {
  const ending = outcome && { exploded, mines: layout.mines };
  return { field: shownField(position), flagsLeft, firstClick: moves[0]?.cell ?? null, ending };
}

export function shownHint(hint: mines.Hint): Hint {
  return { ...hint, alternatives: hint.alternatives.map((other) => ({ ...other, risk: percent(other.mineOdds) })) };
}
