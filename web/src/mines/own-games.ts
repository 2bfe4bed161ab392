// The games that advice is given on: those that were played on the page, and the replays that were opened.

import { computed } from "@preact/signals";

import type { GameRecord } from "../engine/requests/games.ts";
import type { ReplayFile } from "../engine/requests/replay-file.ts";
import { KeptList } from "../state/kept.ts";

/** This many expert games fit in the browser's storage, and older ones say little of how one plays now. */
const MOST_PLAYED = 50;

export const played = new KeptList<ReplayFile & { startedAt: number }>("localStorage", "played");
export const opened = new KeptList<ReplayFile>("sessionStorage", "opened");

/** No two have the same name, since that is how advice points to one. */
export const ownGames = computed((): ReplayFile[] => {
  const taken = new Set<string>();
  return [...opened.items, ...played.items].map(({ name: given, base64 }) => {
    let name = given;
    for (let copy = 2; taken.has(name); copy++) name = given.replace(/(\.\w+)?$/, ` (${copy})$1`);
    taken.add(name);
    return { name, base64 };
  });
});

/** A game that is undone and ended again keeps its first ending, which has the mistake. */
export function addPlayed(record: GameRecord, startedAt: number): void {
  if (played.items.some((game) => game.startedAt === startedAt)) return;
  const when = new Date(startedAt).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  const game = { name: `Your game of ${when}`, base64: btoa(JSON.stringify(record)), startedAt };
  played.set([...played.items, game].slice(-MOST_PLAYED));
}

export function addOpened(files: ReplayFile[]): void {
  const known = new Set(ownGames.value.map(({ base64 }) => base64));
  const added = files.filter(({ base64 }) => !known.has(base64) && known.add(base64));
  if (added.length > 0) opened.set([...opened.items, ...added]);
}
