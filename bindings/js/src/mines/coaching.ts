// Advice on several games, and puzzles to practise on.

import { list } from "../convert.js";
import { type Limits, within } from "../host.js";
import * as native from "../native/native.js";
import { type Exercise, type Summary, toSummary } from "../results/coaching.js";
import { type Seeded, seedOrRandom } from "../values.js";
import { type Replay, heldBy, loadExercise } from "./replay.js";

/** What the games have to teach. A replay with no name is called by its place, as in `replay 3`. */
export function summarise(replays: Iterable<Replay>, options: native.EffortOptions & Limits = {}): Summary {
  return within(options, (others) => withGames(replays, (games) => toSummary(games.summarise(others))));
}

/**
 * Puzzles with a safe cell to find. With `replays` they come from those games' mistakes and pauses, so there may be
 * fewer than `count`, and it throws if there is none.
 */
export function practice(
  options: native.PracticeOptions & { replays?: Iterable<Replay> } & Seeded & Limits = {},
): Exercise[] {
  const found = within(options, ({ replays, seed, ...others }) =>
    replays
      ? withGames(replays, (games) => games.practice(others, seedOrRandom(seed)))
      : native.practice(others, seedOrRandom(seed)),
  );
  return list(found, loadExercise);
}

function withGames<T>(replays: Iterable<Replay>, work: (games: native.HeldGames) => T): T {
  const games = new native.HeldGames();
  try {
    for (const replay of replays) games.add(heldBy(replay));
    return work(games);
  } finally {
    games.free();
  }
}
