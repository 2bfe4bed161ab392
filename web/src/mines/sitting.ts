// The state of the tab that plays a game, which the browser keeps across a reload.

import type { Choice, GameRecord } from "../engine/requests/games.ts";

export interface Sitting extends Choice {
  /** Null until the first click. */
  record: GameRecord | null;
}

/** What the first version of the page kept. The engine takes its layout and moves as a record. */
export interface FirstSitting extends Choice {
  layout: string | null;
  moves: unknown[];
}

export function upgraded(kept: Sitting | FirstSitting): Sitting {
  if ("record" in kept) return kept;
  const { layout, moves, ...choice } = kept;
  return { ...choice, record: layout === null ? null : { layout, moves } };
}
