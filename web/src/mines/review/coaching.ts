// The advice on all the player's games, and the way from a mistake to its puzzle.

import type { mines } from "boardmath/slim";

import type { Puzzle, Summary } from "../../engine/requests/coaching.ts";
import type { ReplayFile } from "../../engine/requests/replay-file.ts";
import { type Ask, Slot } from "../../engine/slot.ts";
import { visit } from "../../shell/navigation.ts";
import { wasVisited } from "../../shell/views.ts";
import { Action } from "../../state/action.ts";
import { Task } from "../../state/task.ts";
import { ownGames } from "../own-games.ts";
import { start } from "../practice/model.ts";
import { store, turnTo } from "./model.ts";

export const summary = new Task(
  () => (ownGames.value.length > 0 && wasVisited("review") ? { files: ownGames.value } : null),
  async function* ({ files }, ask): AsyncIterable<{ summary: Summary }> {
    yield { summary: await ask("summary", files) };
  },
);

/** Puzzles can be asked for from the advice or from the move on show, and each has its own refusal. */
export const fromAdvice = new Action(store);
export const fromMove = new Action(store);
const maker = new Slot();

function practise(action: Action, make: (ask: Ask) => Promise<Puzzle[]>): void {
  action.follow(
    maker.run(async (ask) => {
      start(await make(ask));
      visit("practice");
    }),
  );
}

export function practiseAll(): void {
  practise(fromAdvice, (ask) => ask("ownPuzzles", ownGames.value));
}

export function practiseMove(index: number): void {
  const { file } = store.state;
  if (file) practise(fromMove, (ask) => ask("puzzleAt", { file, index }));
}

export function practiseAdvice(advice: mines.Advice): void {
  const found = fileOf(advice);
  if (!found) return;
  practise(fromAdvice, async (ask) => {
    const { file } = await ask("openReplay", { file: found, chosen: (advice.game ?? 1) - 1 });
    return ask("puzzleAt", { file, index: advice.move - 1 });
  });
}

export function show(advice: mines.Advice): void {
  const file = fileOf(advice);
  if (file) turnTo(file, (advice.game ?? 1) - 1, advice.move - 1);
}

const fileOf = ({ file }: mines.Advice): ReplayFile | undefined => ownGames.value.find(({ name }) => name === file);
