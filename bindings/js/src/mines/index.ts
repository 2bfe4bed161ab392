// Minesweeper. Start at `Position`, or at `Player` to write a bot.
//
// Each class has a file of its name. `odds.ts` reads out the odds of a position or a player, and `coaching.ts` has
// the functions on several replays.

import { type Note, toNotes } from "../messages.js";
import * as native from "../native/native.js";
import type { Case, Report } from "../results/testing.js";
import { type CaseOptions, type JudgeOptions, type Program, casesOf, judgeOn } from "../testing.js";
import { Made, type Source, readFrom } from "../values.js";
import { Layout } from "./layout.js";
import { Position } from "./position.js";

export type {
  Cell,
  Density,
  LayoutFormat,
  Logic,
  MoveInput,
  Opened,
  Sides,
  Size,
  SizeInput,
} from "../native/native.js";
export type { Advice, Exercise, GameMove, Losses, Missed, Pause, Summary, Wins } from "../results/coaching.js";
export type {
  Alternative,
  Chain,
  Conflict,
  Explanation,
  Group,
  Hint,
  Loss,
  Move,
  Nudge,
  Product,
  Puzzle,
  Step,
  Verdict,
  WinRate,
} from "../results/mines.js";
export type { Review, ReviewedGuess, ReviewedMove } from "../results/reviews.js";
export { Autoplay, type ForcedGuess } from "./autoplay.js";
export { practice, summarise } from "./coaching.js";
export { Game } from "./game.js";
export { Generator } from "./generator.js";
export { Layout } from "./layout.js";
export type { Odds } from "./odds.js";
export { Player } from "./player.js";
export { Position, type Side } from "./position.js";
export { Replay } from "./replay.js";
export { type Pixels, type Screenshot, checkScreenshotSize, markScreenshot, readScreenshot } from "./screenshot.js";

/** Every position in `source`. It takes what `Position` does. */
export function read(source: Source, options: native.PositionOptions = {}): { positions: Position[]; notes: Note[] } {
  const { positions, notes } = readFrom(source, (bytes) => native.readPositions(bytes, options, false));
  return { positions: positions.map((saved) => new Position(new Made(saved))), notes: toNotes(notes) };
}

/** Every layout in `source`, each with its first click. It takes what `Layout` does. */
export function readLayouts(
  source: Source,
  options: native.LayoutOptions = {},
): { layouts: { layout: Layout; start: native.Cell }[]; notes: Note[] } {
  const { layouts, notes } = readFrom(source, (bytes) => native.readLayouts(bytes, options));
  return {
    layouts: layouts.map(([saved, start]) => ({ layout: new Layout(new Made(saved)), start })),
    notes: toNotes(notes),
  };
}

/** The three numbers of a size. It throws if the mines do not fit. */
export function parseSize(size: native.SizeInput): native.Size {
  return native.parseSize(size);
}

/** Tests for Codeforces 404D with their answers, smallest first. */
export function cases(options: CaseOptions = {}): Case[] {
  return casesOf("mines", options);
}

/** Finds a short field on which `solution` fails. Nothing stops a function that never returns. */
export function judge(solution: ((field: string) => number | bigint) | Program, options: JudgeOptions = {}): Report {
  return judgeOn("mines", solution, options);
}
