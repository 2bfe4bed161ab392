// A replay's file as the page keeps it, and the games in it.

import { mines } from "boardmath/slim";

import { fromBase64 } from "../../bytes.ts";
import { Refusal } from "./messages.ts";
import { MOST_SHOWN_CELLS } from "./shown.ts";

export interface ReplayFile {
  name: string;
  base64: string;
  /** How many games it holds and the index of the one on show, if it holds several. */
  games?: { count: number; chosen: number };
}

/** The game that is on show. */
export function readReplay({ name, base64, games }: ReplayFile): mines.Replay {
  return read(fromBase64(base64), name, games?.chosen ?? 0);
}

/** A function that reads each game, since any one may be refused. */
export function gamesIn({ name, base64 }: ReplayFile): (() => mines.Replay)[] {
  const bytes = fromBase64(base64);
  return Array.from({ length: mines.Replay.count(bytes, { name }) }, (_, index) => () => read(bytes, name, index));
}

function read(bytes: Uint8Array, name: string, index: number): mines.Replay {
  const replay = new mines.Replay(bytes, { name, index });
  const { width, height } = replay.game.position;
  if (width * height > MOST_SHOWN_CELLS)
    throw new Refusal(`the page shows up to ${MOST_SHOWN_CELLS} cells; review this game with the boardmath command`);
  return replay;
}
