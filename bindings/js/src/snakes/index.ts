// Snakes and Ladders. Start at `Game`.

import { type Limits, within } from "../host.js";
import { type Note, toNotes } from "../messages.js";
import * as native from "../native/native.js";
import { type Design, toDesign } from "../results/snakes.js";
import type { Case, Report } from "../results/testing.js";
import { type CaseOptions, type JudgeOptions, type Program, casesOf, judgeOn } from "../testing.js";
import { type Seeded, type Source, seedOrRandom } from "../values.js";
import { type Game, type GameOptions, madeGame, readGames } from "./game.js";

export type { Jump, PictureOptions, RuleOptions } from "../native/native.js";
export type {
  Blockage,
  Design,
  Detail,
  JumpDetail,
  Move,
  Race,
  Rules,
  Solution,
  SquareDetail,
} from "../results/snakes.js";
export { Game, type GameOptions, type Stats } from "./game.js";

/** Every board in `source`. It takes what `Game` does. */
export function read(source: Source, options: GameOptions = {}): { games: Game[]; notes: Note[] } {
  const { games, notes } = readGames(source, options, false);
  return { games: games.map(madeGame), notes: toNotes(notes) };
}

/** The names that `Game` takes for the boards that are built in. */
export function builtIn(): string[] {
  return native.builtInBoards();
}

/** A board whose games last `mean` turns for one token, or `minutes` for some `players`, within 0.5%. */
export function design(options: native.DesignOptions & native.RuleOptions & Seeded & Limits): Design {
  return within(options, ({ mean, minutes, players, secondsPerTurn, ...others }) => {
    const { squares, columns, ladders, snakes, seed, ...rules } = others;
    const wanted = { mean, minutes, players, secondsPerTurn, squares, columns, ladders, snakes };
    const found = native.design(wanted, rules, seedOrRandom(seed));
    return toDesign(found, (saved) => madeGame(native.loadBoard(JSON.stringify(saved))));
  });
}

/** Tests for LeetCode 909 with their answers, smallest first. */
export function cases({ form = "leetcode", ...options }: CaseOptions & { form?: "leetcode" | "plain" } = {}): Case[] {
  return casesOf(form, options);
}

/** Finds a small board on which `solution` fails. Nothing stops a function that never returns. */
export function judge(solution: ((board: number[][]) => number) | Program, options: JudgeOptions = {}): Report {
  if (typeof solution !== "function") return judgeOn("leetcode", solution, options);
  return judgeOn("leetcode", (input) => solution(JSON.parse(input) as number[][]), options);
}
