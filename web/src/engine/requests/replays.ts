// The requests of the tab that reviews a game.

import { BoardmathError, type Limits, mines } from "boardmath/slim";

import { fromBase64 } from "../../bytes.ts";
import { Refusal } from "./messages.ts";
import { type Hint, MOST_SHOWN_CELLS, type Table, shownHint, shownTable } from "./shown.ts";

/** A file as the page keeps it. */
export interface ReplayFile {
  name: string;
  base64: string;
  /** How many games it holds and the index of the one on show, if it holds several. */
  games?: { count: number; chosen: number };
}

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
  const count = mines.Replay.count(fromBase64(given.base64), { name: given.name });
  const file = count > 1 ? { ...given, games: { count, chosen } } : given;
  try {
    const { moves, outcome } = read(file).game;
    return { file, moment: moment({ file, index: outcome === "lost" ? moves.length - 1 : Math.min(1, moves.length) }) };
  } catch (error) {
    if (count > 1 && (error instanceof BoardmathError || error instanceof Refusal)) return { file, moment: null };
    throw error;
  }
}

export function moment({ file, index }: Place): Moment {
  return { index, text: String(read(file).game.before(index).position) };
}

/** The table, and the first cell that the move opens or flags. */
export function tableBefore({ file, index }: Place): Table & { aim: mines.Cell | null } {
  const { game } = read(file);
  const earlier = game.before(index);
  const table = shownTable(earlier);
  const move = game.moves[index];
  return { ...table, aim: move ? (earlier.play(move)?.[0]?.cell ?? earlier.exploded ?? move.cell) : null };
}

export function review(file: ReplayFile, limits: Limits): Review {
  const { text, moves, guesses } = read(file).review(limits);
  const shown = guesses?.map((guess) => ({ ...guess, grounds: shownHint(guess.mineProof ?? guess.hint) }));
  return { text, moves, guesses: shown ?? null };
}

function read(file: ReplayFile): mines.Replay {
  const replay = new mines.Replay(fromBase64(file.base64), { name: file.name, index: file.games?.chosen ?? 0 });
  const { width, height } = replay.game.position;
  if (width * height > MOST_SHOWN_CELLS)
    throw new Refusal(`the page shows up to ${MOST_SHOWN_CELLS} cells; review this game with the boardmath command`);
  return replay;
}
