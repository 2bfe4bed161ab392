// Reading the board on show from its text, and writing it back.

import { snakes } from "boardmath/slim";

import { DEFAULT_SQUARES } from "./settings.ts";
import { type Source, shown, shownIndex } from "./source.ts";

/** The most that the library draws. */
export const MOST_SHOWN_SQUARES = 2500;

export function gameIn(source: Source): snakes.Game {
  return shown(source, snakes.read(source.text).games);
}

/** An empty text is an empty board. */
export function gamesToEdit(text: string, options: snakes.GameOptions = {}): snakes.Game[] {
  return text.trim() ? snakes.read(text, options).games : [new snakes.Game({ squares: DEFAULT_SQUARES, jumps: [] })];
}

/** All the boards in the stored format, with `game` in place of the one on show. */
export function written(source: Source, games: snakes.Game[], game: snakes.Game): string {
  return games
    .with(shownIndex(source, games), game)
    .map((each) => JSON.stringify(each))
    .join("\n");
}
