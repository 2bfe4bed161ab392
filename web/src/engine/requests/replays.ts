// The requests of the tab that reviews a game.

import { type Limits, mines } from "boardmath/slim";

import { Refusal, type Remark, remarks } from "./messages.ts";
import { type Hint, MOST_SHOWN_CELLS, type Table, shownHint, shownTable } from "./shown.ts";

/** A file as the page keeps it. */
export interface ReplayFile {
  name: string;
  base64: string;
}

/** The position before the move at `index`. Past the last move, it is the end of the game. */
export interface Moment {
  index: number;
  text: string;
}

export interface Review extends Pick<mines.Review, "text" | "moves"> {
  /** Null where the moves are not judged. The `grounds` prove a certain mine, or else are for the best move. */
  guesses: (mines.ReviewedGuess & { grounds: Hint })[] | null;
  notes: Remark[];
}

interface Place {
  file: ReplayFile;
  index: number;
}

/** Where a review starts: at the move that lost the game, or else at its end. */
export function firstMoment(file: ReplayFile): Moment {
  const { moves, outcome, position } = read(file).game;
  if (position.width * position.height > MOST_SHOWN_CELLS)
    throw new Refusal(`the page shows up to ${MOST_SHOWN_CELLS} cells; review this game with the boardmath command`);
  return { index: moves.length - Number(outcome === "lost"), text: String(position) };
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
  const replay = read(file);
  const { text, moves, guesses } = replay.review(limits);
  const shown = guesses?.map((guess) => ({ ...guess, grounds: shownHint(guess.mineProof ?? guess.hint) }));
  return { text, moves, guesses: shown ?? null, notes: remarks(replay.notes) };
}

function read({ name, base64 }: ReplayFile): mines.Replay {
  const text = atob(base64);
  return new mines.Replay(
    new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)),
    { name },
  );
}
