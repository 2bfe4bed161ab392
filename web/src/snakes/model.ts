// The tab for a board of Snakes and Ladders: what is typed or chosen there, and what is worked out from it.

import type { snakes } from "boardmath/slim";

import { editor, refusal } from "../engine/client.ts";
import type { Board, BoardEdit } from "../engine/requests/boards.ts";
import type { Designed, LengthStats } from "../engine/requests/lengths.ts";
import type { PlayerSettings, Seating } from "../engine/requests/seating.ts";
import type { Source } from "../engine/requests/source.ts";
import { Slot } from "../engine/slot.ts";
import { type Tab, followInput } from "../shell/tab.ts";
import { wasVisited } from "../shell/views.ts";
import { Action } from "../state/action.ts";
import { type Input, type Rewrite, editedTo, sourceOf, wholeSource } from "../state/input.ts";
import { Store } from "../state/store.ts";
import { Task } from "../state/task.ts";

export const PAPERS = { a4: "A4", letter: "Letter" };
export const UNITS = { minutes: "minutes of play", turns: "turns of one token" };

/** A setting's key is its name in a link. */
export interface State extends Input {
  players: string;
  secondsPerTurn: string;
  /** The squares that the tokens stand on, if they are shown. */
  at: string;
  route: boolean;
  visits: boolean;
  paper: string;
  printRoute: boolean;
  printVisits: boolean;
  length: string;
  unit: string;
  ladders: string;
  snakes: string;
  seed: string;
  /** What came of the last design, and the players that it was for. */
  designed: (Designed & Partial<Pick<State, "players" | "secondsPerTurn">>) | null;
}

export const store = new Store<State>(
  {
    ...{ players: "", secondsPerTurn: "", at: "" },
    ...{ route: true, visits: true, paper: "a4", printRoute: false, printVisits: false },
    ...{ length: "10", unit: "minutes", ladders: "", snakes: "", seed: "", designed: null },
    ...{ meaning: "matrix", picture: null, index: 0, draft: null, text: "classic" },
  },
  ["meaning", "route", "visits"],
);

export const tab: Tab<State> = {
  store,
  place: "snakes",
  settings: {
    ...{ players: null, secondsPerTurn: null, at: null },
    ...{ route: null, visits: null, paper: Object.keys(PAPERS), printRoute: null, printVisits: null },
    ...{ length: null, unit: Object.keys(UNITS), ladders: null, snakes: null, seed: null, index: null },
  },
  follow: (settings, link) => followInput(store, settings, link),
};

interface Analysis {
  board: Board;
  /** Whether it is the board of the last design. */
  isDesigned: boolean;
  seating: Seating | null;
  stats: LengthStats;
}

export const analysis = new Task(
  () => {
    const { text, index, players, secondsPerTurn, at, designed } = store.state;
    return wasVisited("snakes") ? { text, index, players, secondsPerTurn, at, designed: designed?.text } : null;
  },
  async function* ({ text, index, designed, ...pace }, ask): AsyncIterable<Partial<Analysis>> {
    const source = { text, index };
    const board = await ask("readBoard", source);
    yield {
      board,
      seating: await ask("seating", { source, ...pace }),
      isDesigned: designed !== undefined && (await ask("isSameBoard", [source, { text: designed, index }])),
    };
    yield { stats: await ask("lengthStats", { source, ...pace }) };
  },
);

function drawing(viewOf: (state: State) => snakes.PictureOptions): Task<Source, { svg: string }> {
  return new Task<Source, { svg: string }>(
    () => (wasVisited("snakes") ? { ...sourceOf(store.state), ...viewOf(store.state) } : null),
    async function* ({ text, index, ...view }, ask) {
      yield { svg: await ask("draw", { source: { text, index }, view }) };
    },
  );
}

export const picture = drawing(({ route, visits }) => ({ route, heat: visits, paper: null }));
/** It is kept ready, so that the browser's own Print works too. */
export const sheet = drawing(({ printRoute, printVisits, paper }) => ({
  route: printRoute,
  heat: printVisits,
  paper: paper as snakes.PictureOptions["paper"],
}));

export function playerSettingsOf(state: State): PlayerSettings {
  return { source: wholeSource(state), players: state.players, secondsPerTurn: state.secondsPerTurn, at: state.at };
}

export const rewrite: Rewrite = (source, typed) => {
  const { draft } = store.state;
  // A stored draft may have weights such as `1,2,3` in force, which are refused when typed. As a ratio they stay.
  const isDieInForce = draft?.problem === null && typeof typed.die === "string" && draft.typed.die === typed.die;
  const die = isDieInForce ? { die: String(typed.die).replaceAll(",", ":") } : {};
  return editor.ask("setBoard", { source, typed: { ...typed, ...die } });
};

export const editing = new Action(store);

export function edit(edit: BoardEdit): void {
  editing.follow(
    store.update(async (state) => editedTo(await editor.ask("editBoard", { source: sourceOf(state), edit }))),
  );
}

export const designing = new Action(store);
const designer = new Slot();

export function design(): void {
  if (designing.isRunning) return;
  const made = designer.run(async (ask) => {
    const state = await store.settled();
    const { players, secondsPerTurn, length, unit, ladders, snakes, seed } = state;
    const designed = await ask("design", { ...playerSettingsOf(state), length, unit, ladders, snakes, seed });
    await store.update(({ text, index }) => {
      if (text !== state.text || index !== state.index)
        throw refusal("the board was changed meanwhile; design it again");
      return { ...editedTo(designed.text), designed: { ...designed, players, secondsPerTurn } };
    });
  });
  designing.follow(made);
}
