// Odds, read out of the WebAssembly half.

import { type Fraction, fraction, optional } from "../convert.js";
import type { Cell, HeldOdds } from "../native/native.js";
import { toRows } from "../values.js";

/** Each cell's chance of a mine, within a relative 1e-9. One is 0 or 1 only where that is proved. */
export interface Odds {
  /** By rows, with `null` on a clue, and on each uncertain cell unless it `hasChances`. */
  chances: (number | null)[][];
  /** Whether the uncertain cells have a chance. They have none where the total is out of sight and there is no density. */
  hasChances: boolean;
  /** The chances as fractions, if `exact` was set. */
  fractions: (Fraction | null)[][] | null;
  /** The covered cells that are certainly safe. */
  safe: Cell[];
  /** The covered cells that are certainly mines. */
  mined: Cell[];
  /** The flags on cells that are certainly safe. */
  wrongFlags: Cell[];
  /** The first covered cell with the lowest chance. It is `null` if all are mines. */
  safest: Cell | null;
  /** The logarithm of the number of layouts. It is `null` with a density, or with no chances. */
  log10: number | null;
  /** The mine total that they hold for. With neither this nor a density, any chances count all layouts alike. */
  mines: number | null;
  /** The density that they hold for, in place of a total. */
  density: number | null;
}

export function takeOdds(held: HeldOdds, isExact = false): Odds {
  try {
    const width = held.width();
    return {
      chances: toChances(held.chances(), width),
      hasChances: held.hasChances(),
      fractions: isExact ? toRows(held.fractions(), width, (text) => optional(text, fraction)) : null,
      safe: toCells(held.safe()),
      mined: toCells(held.mined()),
      wrongFlags: toCells(held.wrongFlags()),
      safest: toCells(held.safest())[0] ?? null,
      log10: held.log10() ?? null,
      mines: held.mines() ?? null,
      density: held.density() ?? null,
    };
  } finally {
    held.free();
  }
}

/** A clue's NaN becomes `null`. Rows that begin with `null` fill faster than those of `toRows`. */
function toChances(flat: Float64Array, width: number): Odds["chances"] {
  const blank = new Array<number | null>(width).fill(null);
  const rows = [];
  for (let start = 0; start < flat.length; start += width) {
    const row = blank.slice();
    for (let column = 0; column < width; column++) {
      const chance = flat[start + column] ?? NaN;
      if (chance >= 0) row[column] = chance;
    }
    rows.push(row);
  }
  return rows;
}

function toCells(flat: Uint32Array): Cell[] {
  const cells: Cell[] = [];
  for (let index = 0; index < flat.length; index += 2) cells.push([flat[index] ?? 0, flat[index + 1] ?? 0]);
  return cells;
}
