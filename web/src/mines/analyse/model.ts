// The tab that analyses a position: what is typed or painted there, and what is worked out from it.

import { editor } from "../../engine/client.ts";
import type { Answer } from "../../engine/requests/index.ts";
import type { Odds, PositionEdit } from "../../engine/requests/positions.ts";
import { type Tab, followInput } from "../../shell/tab.ts";
import { wasVisited } from "../../shell/views.ts";
import { Action } from "../../state/action.ts";
import { type Input, type Rewrite, editedTo, sourceOf, wholeSource } from "../../state/input.ts";
import { type Picture, matches } from "../../state/picture.ts";
import { Store } from "../../state/store.ts";
import { Task } from "../../state/task.ts";
import { Advisor, type Question, answerTo } from "../advisor.ts";
import { EXAMPLES } from "./examples.ts";

export interface State extends Input {
  brush: string;
  /** Whether a tap asks about a cell, rather than painting it. */
  why: boolean;
  zoom: number;
  /** With a screenshot, whether the board is its `picture` or its `reading`. */
  shows: string;
}

const TOOLS = { brush: "1", why: false, zoom: 0, meaning: "", shows: "picture" };

export const store = new Store<State>(
  { ...TOOLS, picture: null, index: 0, draft: null, text: EXAMPLES["A game under way"] },
  Object.keys(TOOLS),
);

export const tab: Tab<State> = {
  store,
  place: "mines",
  settings: { index: null },
  follow: (settings, link) => followInput(store, settings, link),
};

interface Analysis {
  reading: Answer<"readPosition">;
  odds: Odds;
  count: Answer<"count">;
}

export const analysis = new Task(
  // The picture is an input, so that it is never seen under another position's marks.
  () => (wasVisited("analyse") ? { ...sourceOf(store.state), address: store.state.picture?.address } : null),
  async function* ({ text, index }, ask): AsyncIterable<Partial<Analysis>> {
    const source = { text, index };
    // The other worker may first have to be stopped, and the tiles should not wait for that.
    yield { reading: await editor.ask("readPosition", source) };
    yield { odds: await ask("odds", source) };
    yield { count: await ask("count", source) };
  },
);

/** The screenshot of the position on show. */
export function shownPicture(): Picture | undefined {
  const { picture } = store.state;
  const { input, reading } = analysis.outcome;
  return picture && reading && picture.address === input?.address && matches(picture, reading.field)
    ? picture
    : undefined;
}

export const advisor = new Advisor(() => `${store.state.index} ${store.state.text}`);

export async function ask(question: Question): Promise<void> {
  const state = await store.settled();
  advisor.consult((ask) => answerTo(question, wholeSource(state), ask));
}

export const rewrite: Rewrite = (source, typed) => editor.ask("setPosition", { source, typed });

export const editing = new Action(store);

export function edit(edit: PositionEdit, group?: unknown): void {
  const edited = async (state: State): Promise<Partial<State>> => ({
    ...editedTo(await editor.ask("editPosition", { source: sourceOf(state), edit })),
    picture: "clear" in edit ? null : state.picture,
  });
  editing.follow(store.update(edited, { group }));
}
