// The requests of the tab that reviews a game.

import { BoardmathError, type Limits, type mines } from "boardmath/slim";

import { Refusal } from "./messages.ts";
import { type ReplayFile, gamesIn, readReplay } from "./replay-file.ts";
import { type Hint, type Table, shownHint, shownTable } from "./shown.ts";

/** The position before the move at `index`. Past the last move, it is the end of the game. */
export interface Moment {
  index: number;
  text: string;
}

export interface Review extends Pick<mines.Review, "text" | "moves"> {
  /** Null where the moves are not judged. The `grounds` prove a certain mine, or else are for the best move. */
  guesses: (mines.ReviewedGuess & { grounds: Hint })[] | null;
}

interface Place {
  file: ReplayFile;
  index: number;
}

/**
 * Where the review of game `chosen` starts: at the move that lost it, or else after the first click. One game of several that is
 * refused has no moment, so that the others can still be chosen. Its review gives the refusal.
 */
export function openReplay({ file: given, chosen }: { file: ReplayFile; chosen: number }): {
  file: ReplayFile;
  moment: Moment | null;
} {
  const count = gamesIn(given).length;
  const file = count > 1 ? { ...given, games: { count, chosen } } : given;
  try {
    const { moves, outcome } = readReplay(file).game;
    return { file, moment: moment({ file, index: outcome === "lost" ? moves.length - 1 : Math.min(1, moves.length) }) };
  } catch (error) {
    if (count > 1 && (error instanceof BoardmathError || error instanceof Refusal)) return { file, moment: null };
    throw error;
  }
}

export function moment({ file, index }: Place): Moment {
  return { index, text: String(readReplay(file).game.before(index).position) };
}

/** The table, and the first cell that the move opens or flags. */
export function tableBefore({ file, index }: Place): Table & { aim: mines.Cell | null } {
  const { game } = readReplay(file);
  const earlier = game.before(index);
  const table = shownTable(earlier);
  const move = game.moves[index];
  return { ...table, aim: move ? (earlier.play(move)?.[0]?.cell ?? earlier.exploded ?? move.cell) : null };
}

export function review(file: ReplayFile, limits: Limits): Review {
  const { text, moves, guesses } = readReplay(file).review(limits);
  const shown = guesses?.map((guess) => ({ ...guess, grounds: shownHint(guess.mineProof ?? guess.hint) }));
  return { text, moves, guesses: shown ?? null };
}
