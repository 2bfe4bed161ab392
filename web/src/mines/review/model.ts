// The tab that reviews a game: the replay and the move on show, and what is worked out from them.

import type { mines } from "boardmath/slim";

import { editor } from "../../engine/client.ts";
import type { Odds } from "../../engine/requests/positions.ts";
import type { ReplayFile } from "../../engine/requests/replay-file.ts";
import type { Moment, Review } from "../../engine/requests/replays.ts";
import type { Hint, Table } from "../../engine/requests/shown.ts";
import type { Tab } from "../../shell/tab.ts";
import { wasVisited } from "../../shell/views.ts";
import { Action } from "../../state/action.ts";
import { Store } from "../../state/store.ts";
import { Task } from "../../state/task.ts";
import { Advisor } from "../advisor.ts";

export interface State {
  zoom: number;
  odds: boolean;
  /** It comes before the moment, so that Undo's patches leave it out. */
  file: ReplayFile | null;
  moment: Moment | null;
}

export type Guess = NonNullable<Review["guesses"]>[number];

export const store = new Store<State>({ zoom: 0, odds: true, file: null, moment: null }, ["zoom", "odds"]);

export const tab: Tab<State> = {
  store,
  place: "review",
  settings: {},
  position: () => store.state.moment?.text,
  follow: () => undefined,
};

export const judging = new Task(
  () => {
    const { file } = store.state;
    return file && wasVisited("review")
      ? { name: file.name, base64: file.base64, count: file.games?.count ?? 1, chosen: file.games?.chosen ?? 0 }
      : null;
  },
  async function* ({ count, chosen, ...file }, ask): AsyncIterable<{ file: ReplayFile; review: Review }> {
    const whole = { ...file, games: { count, chosen } };
    yield { file: whole, review: await ask("review", whole) };
  },
);

interface Scene {
  table: Table;
  move: mines.ReviewedMove | undefined;
  guess: Guess | undefined;
  odds: Odds;
  /** The grounds for the move, or for the one that was better. */
  grounds: Hint;
}

/** The position before the move on show. */
export const scene = new Task(
  () => {
    const { file, review } = judging.fresh;
    const { moment, odds } = store.state;
    return file && review && moment ? { file, review, ...moment, odds } : null;
  },
  async function* ({ file, review, index, text, odds }, ask): AsyncIterable<Partial<Scene>> {
    const source = { text, index: 0 };
    const move = review.moves[index];
    const guess = review.guesses?.find((guess) => guess.index === index);
    const { aim, ...table } = await editor.ask("tableBefore", { file, index });
    yield { table, move, guess };
    if (!move?.verdict || move.verdict === "first") return;
    if (odds) yield { odds: await ask("odds", source) };
    yield { grounds: guess?.grounds ?? (aim ? await ask("hintFor", { source, cell: aim }) : undefined) };
  },
);

export const advisor = new Advisor(() => `${store.state.moment?.index ?? ""} ${store.state.moment?.text ?? ""}`);

export const stepping = new Action(store);

/** `next` gives the move to go to from the present one. All the steps in a row are undone as one. */
export function go(next: (index: number, review: Review) => number): void {
  const moved = async ({ file, moment }: State): Promise<Partial<State>> => {
    const { review } = judging.fresh;
    if (!file || !moment || !review) return {};
    const index = Math.min(Math.max(next(moment.index, review), 0), review.moves.length);
    return { moment: await editor.ask("moment", { file, index }) };
  };
  stepping.follow(store.update(moved, { group: go }));
}

export function choose(chosen: number): void {
  stepping.follow(store.update(({ file }) => (file ? editor.ask("openReplay", { file, chosen }) : {})));
}

/** Turns to game `chosen` of another file, at the move at `index` or else where its review starts. */
export function turnTo(other: ReplayFile, chosen = 0, index?: number): void {
  const opened = async (): Promise<Partial<State>> => {
    const { file, moment } = await editor.ask("openReplay", { file: other, chosen });
    return { file, moment: index === undefined ? moment : await editor.ask("moment", { file, index }) };
  };
  stepping.follow(store.update(opened));
}
