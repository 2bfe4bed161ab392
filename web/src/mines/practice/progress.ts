// How far a player has come, and which puzzle comes next.

import type { Pattern, Puzzle } from "../../engine/requests/coaching.ts";

/** From the easiest to the hardest. */
export const PATTERNS: Record<Pattern, string> = {
  single: "One clue",
  "1-1": "1-1",
  "1-2": "1-2",
  "1-2-1": "1-2-1",
  "1-2-2-1": "1-2-2-1",
  pair: "Two clues",
  groups: "Several clues",
  suppose: "Suppose",
  total: "Count the mines",
};
export const LEVELS = Object.keys(PATTERNS) as Pattern[];

/** Puzzles that must be solved at the first tap before the next pattern comes. */
export const TO_PASS = 3;
/** A missed puzzle comes back after this many others, when its answer has faded. */
const RETURN_AFTER = 3;

export interface Score {
  right: number;
  tried: number;
}

export type Scores = Partial<Record<Pattern, Score>>;

export interface Card extends Puzzle {
  /** Whether it was missed before. */
  isBack?: boolean;
}

export interface Waiting {
  card: Card;
  /** How many puzzles are still to come before it. */
  after: number;
}

/** The easiest pattern that is not passed yet. */
export const levelOf = (scores: Scores): Pattern | undefined =>
  LEVELS.find((pattern) => (scores[pattern]?.right ?? 0) < TO_PASS);

/** Once all are passed they take turns, in steps of four so that the next is hard to foresee. */
export const patternFor = (scores: Scores, dealt: number): Pattern =>
  levelOf(scores) ?? LEVELS[(4 * dealt) % LEVELS.length] ?? "single";

export function scored(scores: Scores, { pattern }: Card, isRight: boolean): Scores {
  const { right, tried } = scores[pattern] ?? { right: 0, tried: 0 };
  return { ...scores, [pattern]: { right: right + Number(isRight), tried: tried + 1 } };
}

/** It comes back mirrored, so that the place of its answer is no help. */
export function returning(card: Card): Waiting {
  const last = (card.rows[0]?.length ?? 0) - 1;
  const rows = card.rows.map((row) => Array.from(row).reverse().join(""));
  const safe = card.safe.map(([row, column]) => [row, last - column] as const);
  return { card: { ...card, rows, safe, isBack: true }, after: RETURN_AFTER };
}

/** The first card that is due, if any, and the others a turn nearer. */
export function drawn(waiting: Waiting[]): { card: Card | null; waiting: Waiting[] } {
  const due = waiting.find(({ after }) => after <= 0);
  const others = waiting.filter((each) => each !== due);
  return { card: due?.card ?? null, waiting: others.map(({ card, after }) => ({ card, after: after - 1 })) };
}
