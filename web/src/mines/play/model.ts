// The tab that plays a game: what is chosen and played there. The engine deals it, plays its moves and judges a loss.

import { computed, effect, untracked } from "@preact/signals";
import type { mines } from "boardmath/slim";

import { editor } from "../../engine/client.ts";
import type { Choice, GameRecord, Gesture, Played } from "../../engine/requests/games.ts";
import type { Odds } from "../../engine/requests/positions.ts";
import type { Table } from "../../engine/requests/shown.ts";
import { type Ask, Slot } from "../../engine/slot.ts";
import { notify } from "../../shell/notices.ts";
import type { Tab } from "../../shell/tab.ts";
import { wasVisited } from "../../shell/views.ts";
import { Action } from "../../state/action.ts";
import { Store } from "../../state/store.ts";
import { Task } from "../../state/task.ts";
import { type Advice, Advisor, type Question, answerTo, moveLabel } from "../advisor.ts";
import { addPlayed } from "../own-games.ts";

export const SIZES = {
  beginner: "Beginner, 9×9, 10 mines",
  intermediate: "Intermediate, 16×16, 40 mines",
  expert: "Expert, 30×16, 99 mines",
  custom: "Custom",
};

export interface Game extends Played {
  noGuess: boolean;
  seed: string;
}

/** A setting's key is its name in a link. */
export interface State {
  /** What a tap on a cell does: `open`, `flag` or `why`. */
  tap: string;
  zoom: number;
  odds: boolean;
  // The form is for the next game, so changing it never ends this one.
  size: string;
  width: string;
  height: string;
  mines: string;
  noGuess: boolean;
  seed: string;
  /** Null until the first click. */
  game: Game | null;
}

const TOOLS = { tap: "open", zoom: 0, odds: false };
const FORM = { size: "beginner", width: "12", height: "12", mines: "30", noGuess: true, seed: "" };
const FIRST_CLICK: Advice = { headline: "Open any cell first.", remark: "The first click is always safe." };

export const store = new Store<State>({ ...TOOLS, ...FORM, game: null }, Object.keys(TOOLS));

export const tab: Tab<State> = {
  store,
  place: "play",
  settings: { odds: null, size: Object.keys(SIZES), width: null, height: null, mines: null, noGuess: null, seed: null },
  isLasting: true,
  position: () => store.state.game?.text,
  follow: (settings, link) =>
    void store.update(async ({ game }) => {
      if (game && link.settings.size === 0) return {};
      if (await isUnderWay(game)) notify("The link starts a new game. Undo brings back the one under way.");
      return { ...settings, game: null };
    }),
};

const isUnderWay = async (game: Game | null): Promise<boolean> =>
  game !== null && !(await editor.ask("table", game.record)).ending;

function choiceOf({ size, width, height, mines, noGuess, seed }: State): Choice {
  return { size: size === "custom" ? { width, height, mines } : size, noGuess, seed };
}

const recordText = computed(() => JSON.stringify(store.state.game?.record ?? null));

/** The table for the next game, or why the form cannot give one. */
export const nextTable = new Task(
  () => (wasVisited("play") ? { choice: JSON.stringify(choiceOf(store.state)) } : null),
  async function* ({ choice }): AsyncIterable<{ table: Table }> {
    yield { table: await editor.ask("emptyTable", JSON.parse(choice) as Choice) };
  },
);

export const gameTable = new Task(
  () => {
    const { game, odds } = store.state;
    return game && wasVisited("play") ? { record: recordText.value, text: game.text, odds } : null;
  },
  async function* ({ record, text, odds }, ask): AsyncIterable<Partial<{ table: Table; odds: Odds }>> {
    const table = await editor.ask("table", JSON.parse(record) as GameRecord);
    yield { table };
    if (odds && !table.ending) yield { odds: await ask("odds", { text, index: 0 }) };
  },
);

export const advisor = new Advisor(() => recordText.value);

export async function ask(question: Question): Promise<void> {
  const { game } = await store.settled();
  advisor.consult((ask) => (game ? adviceOn(game, question, ask) : FIRST_CLICK));
}

/** Why the game was lost, if it was; and otherwise the answer to `question`. */
async function adviceOn({ record, text }: Game, question: Question, ask: Ask): Promise<Advice> {
  const loss = await ask("judgeLoss", record);
  if (loss)
    return {
      headline: loss.verdict,
      hint: loss.hint,
      label: loss.hint.mineOdds === 1 ? "a certain mine" : moveLabel(loss.hint),
    };
  if ((await ask("table", record)).ending) return { headline: "You have won this game." };
  return answerTo(question, { text, index: 0 }, ask);
}

const lostRecord = computed(() => gameTable.fresh.table?.ending?.exploded && recordText.value);
effect(() => {
  if (lostRecord.value) untracked(() => void ask("hint"));
});

export const playing = new Action(store);
const dealer = new Slot();
let isDealing = false;

export function begin(): void {
  dealer.stop();
  void store.update(async ({ game }) => {
    if (await isUnderWay(game)) notify("Undo brings back the last game.");
    return { game: null };
  });
}

/** Taps during a deal are ignored, as they would be made blind. */
export function play(gesture: Gesture): void {
  if (isDealing) return;
  const timeMs = Date.now();
  const played = store.update(async (state) => {
    const { game } = state;
    if (game) {
      const { startedAt, ...after } = await editor.ask("play", { record: game.record, gesture, timeMs });
      if (startedAt !== null) addPlayed(after.record, startedAt);
      return { game: { ...game, ...after } };
    }
    if ("click" in gesture && !(await nextTable.done()).fault) return { game: await deal(state, gesture.click) };
    if ("flag" in gesture) advisor.consult(() => FIRST_CLICK);
    return {};
  });
  playing.follow(played);
}

async function deal(state: State, start: mines.Cell): Promise<Game> {
  isDealing = true;
  try {
    return { noGuess: state.noGuess, ...(await dealer.run((ask) => ask("deal", { choice: choiceOf(state), start }))) };
  } finally {
    isDealing = false;
  }
}
