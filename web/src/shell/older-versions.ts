// Earlier versions of the page kept every tab's input in the browser's history entry, and a screenshot's cut sides
// beside its text.

import { editor } from "../engine/client.ts";
import type { GameRecord } from "../engine/requests/games.ts";
import type { OlderDetails } from "../engine/requests/screenshots.ts";
import * as analyse from "../mines/analyse/model.ts";
import * as play from "../mines/play/model.ts";
import * as snakes from "../snakes/model.ts";
import { editedTo, replacedBy } from "../state/input.ts";
import type { Picture } from "../state/picture.ts";

interface OlderEntry {
  snakes: string;
  analyse: string;
  /** The first version has a layout and moves, and the second a record. */
  game: { size: string; noGuess: boolean; seed: string } & (
    { layout: string | null; moves: unknown[] } | { record: GameRecord | null }
  );
}

export function resumeOlderVersion(): void {
  const entry = history.state as Partial<OlderEntry> | null;
  if (entry?.snakes) snakes.store.set(replacedBy(entry.snakes));
  if (entry?.analyse) analyse.store.set(replacedBy(entry.analyse));
  if (!entry?.game) return;
  const { game } = entry;
  const { size, noGuess, seed } = game;
  const [width, height, mines] = /^(\d+)x(\d+)x(\d+)$/.exec(size)?.slice(1) ?? [];
  const record = "record" in game ? game.record : game.layout === null ? null : game;
  void play.store.update(async () => ({
    ...(width && height && mines ? { size: "custom", width, height, mines } : { size }),
    noGuess,
    game: record && { noGuess, seed, ...(await editor.ask("resume", record)) },
  }));
}

/** Moves the cut sides and the unsure cells of a screenshot that was kept into its text. */
export function restateOlderPicture(): void {
  const { store } = analyse;
  const kept: (Picture & Partial<OlderDetails>) | null = store.state.picture;
  if (!kept?.cutSides) return;
  const { cutSides, ...picture } = kept;
  const restated = async ({ text }: { text: string }): Promise<string> =>
    editor.ask("restatePicture", { text, seen: { ...picture, cutSides } }).catch(() => text);
  void store.update(async (state) => ({ ...editedTo(await restated(state)), picture }));
}
