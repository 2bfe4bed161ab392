// Who plays a board, how fast, and where their tokens stand. An empty field leaves that to the board.

import type { snakes } from "boardmath/slim";

import { decimal, wholeOrEmpty, wholes } from "./form.ts";
import { Refusal } from "./messages.ts";
import type { Source } from "./source.ts";

const MOST_PLAYERS = 100;
export const SECONDS_PER_TURN = 10;

/** A board, and the fields that say who plays it. */
export interface PlayerSettings {
  source: Source;
  players: string;
  secondsPerTurn: string;
  at: string;
}

export interface Seating {
  players: number;
  secondsPerTurn: number;
  /** Empty for a game from the start. */
  at: number[];
}

/** Tokens that `at` does not list are at the start. */
export function seatingAt(game: snakes.Game, settings: PlayerSettings): Seating {
  const listed = wholes("Tokens on", settings.at);
  const players = wholeOrEmpty("Players", settings.players) ?? (listed.length || (game.players ?? 1));
  if (players < 1 || players > MOST_PLAYERS) throw new Refusal(`give 1 to ${MOST_PLAYERS} players`);
  const secondsPerTurn = settings.secondsPerTurn.trim()
    ? decimal("Seconds a turn", settings.secondsPerTurn)
    : (game.secondsPerTurn ?? SECONDS_PER_TURN);
  const at = Array.from({ length: listed.length && players }, (_, seat) => listed[seat] ?? game.rules.start);
  return { players, secondsPerTurn, at };
}
