// The requests that show why an input on which a solution fails has its answer.

import { type Limits, mines, snakes } from "boardmath/slim";

const MODULUS = 1_000_000_007n;
/** A field's layouts are listed if they are this few, and it is drawn if it is this short. */
const MOST_LISTED = 16;
const LONGEST_DRAWN = 40;
const MOST_REASON_LINES = 12;

export interface BoardGrounds {
  picture: string;
  route: snakes.Move[];
  blocked: string | null;
}

export interface FieldGrounds {
  /** Null where it is too long to draw. */
  field: string | null;
  /** The columns of clues that cannot all hold. */
  conflict: number[];
  /** Every layout, as a row of clues and `*`, if there are few. */
  layouts: string[];
  /** The argument for the count, where the layouts are not listed. */
  reason: string[];
}

export function boardGrounds(input: string, limits: Limits): BoardGrounds {
  const game = new snakes.Game(input, { format: "matrix" });
  const { route, blocked } = game.solve(limits);
  return { picture: game.toSvg({ route: true, paper: null, ...limits }), route, blocked: blocked?.reason ?? null };
}

export function fieldGrounds(input: string, limits: Limits): FieldGrounds {
  const position = new mines.Position(input);
  const { log10, clues, reason } = position.explain({ modulus: MODULUS, ...limits });
  const field = input.length <= LONGEST_DRAWN ? input : null;
  const isListed = field !== null && log10 !== null && Math.round(10 ** log10) <= MOST_LISTED;
  return {
    field,
    conflict: clues.map(([, column]) => column),
    layouts: isListed ? mines.Layout.all(position, limits).map(String) : [],
    reason: isListed ? [] : reason.split("\n").slice(-MOST_REASON_LINES),
  };
}
