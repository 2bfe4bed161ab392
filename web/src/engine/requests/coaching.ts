// The requests for advice on several games, and for puzzles to practise on.

import { type Limits, mines } from "boardmath/slim";

import { moveNamed } from "../../words.ts";
import { Refusal, toFault } from "./messages.ts";
import { type ReplayFile, gamesIn, readReplay } from "./replay-file.ts";

export type Pattern = mines.Exercise["pattern"];

/** A puzzle as the page keeps it. */
export interface Puzzle extends Pick<mines.Exercise, "rows" | "mines" | "pattern" | "safe" | "tip"> {
  /** The move of the player's own that it was made from. */
  source: string | null;
}

export interface Summary extends Pick<mines.Summary, "games" | "advice" | "totalsText"> {
  /** Why each of the other games was left out. */
  refusals: string[];
}

const OWN_PUZZLES = 10;
/** A layout with few mines is easy to check, so the sparsest of this many is shown. */
const LAYOUTS_DRAWN = 30;

export function summary(files: ReplayFile[], limits: Limits): Summary {
  const { replays, refusals } = readAll(files);
  const { games, advice, totalsText } = mines.summarise(replays, limits);
  return { games, advice, totalsText, refusals };
}

export function puzzle({ pattern, seed }: { pattern: Pattern; seed: number }, limits: Limits): Puzzle | undefined {
  return mines.practice({ pattern, count: 1, seed, ...limits }).map(kept)[0];
}

export function ownPuzzles(files: ReplayFile[], limits: Limits): Puzzle[] {
  return mines.practice({ replays: readAll(files).replays, count: OWN_PUZZLES, ...limits }).map(kept);
}

export function puzzleAt({ file, index }: { file: ReplayFile; index: number }, limits: Limits): Puzzle[] {
  const exercise = readReplay(file).exercise(index, limits);
  if (!exercise) throw new Refusal("no part of this position makes a fair puzzle with a safe cell to find");
  const game = file.games ? file.games.chosen + 1 : null;
  return [kept({ ...exercise, source: { file: file.name, game, move: index + 1 } })];
}

/** The mines of a layout that fits the position, and has one at `cell`. */
export function layoutWithMine({ text, cell }: { text: string; cell: mines.Cell }, limits: Limits): mines.Cell[] {
  const position = new mines.Position(text).withTile(cell, "*");
  const layouts = mines.Layout.fill(position, { count: LAYOUTS_DRAWN, seed: 0, ...limits });
  return layouts.map((layout) => layout.mines).reduce((best, next) => (next.length < best.length ? next : best));
}

function kept({ rows, mines, pattern, safe, tip, source }: mines.Exercise): Puzzle {
  return { rows, mines, pattern, safe, tip, source: source && moveNamed(source) };
}

function readAll(files: ReplayFile[]): { replays: mines.Replay[]; refusals: string[] } {
  const replays: mines.Replay[] = [];
  const refusals: string[] = [];
  const attempt = ({ name }: ReplayFile, read: () => void): void => {
    try {
      read();
    } catch (error) {
      refusals.push(`${name}: ${toFault(error).message}`);
    }
  };
  for (const file of files) {
    attempt(file, () => {
      for (const game of gamesIn(file)) attempt(file, () => replays.push(game()));
    });
  }
  return { replays, refusals };
}
