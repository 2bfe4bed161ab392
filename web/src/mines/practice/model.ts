// The tab for practice: the puzzle on show, what was tapped in it, and the player's progress.

import { computed } from "@preact/signals";
import type { mines } from "boardmath/slim";

import { editor } from "../../engine/client.ts";
import type { Pattern } from "../../engine/requests/coaching.ts";
import type { Tab } from "../../shell/tab.ts";
import { wasVisited } from "../../shell/views.ts";
import { Store } from "../../state/store.ts";
import { Task } from "../../state/task.ts";
import { Advisor, answerTo } from "../advisor.ts";
import { isSameCell } from "../looks.ts";
import { type Card, LEVELS, type Scores, type Waiting, drawn, patternFor, returning, scored } from "./progress.ts";

interface Attempt {
  /** Null while it is the next new puzzle, and untouched. */
  card: Card | null;
  tapped: mines.Cell | null;
  /** The cells that the player has marked as mines, to think with. */
  noted: mines.Cell[];
  /** How the first answer went. Asking to be shown is a miss. */
  result: "right" | "missed" | null;
}

/** A setting's key is its name in a link. */
export interface State extends Attempt {
  zoom: number;
  pattern: Pattern | "graded";
  /** The seed that a link gave, or 0 to use `ownSeed`. */
  seed: number;
  ownSeed: number;
  /** The number of the next new puzzle in the seed's series. */
  dealt: number;
  scores: Scores;
  /** Missed puzzles, and those from the player's own games. */
  waiting: Waiting[];
}

const UNTOUCHED: Attempt = { card: null, tapped: null, noted: [], result: null };
const [ownSeed = 0] = crypto.getRandomValues(new Uint32Array(1));

export const store = new Store<State>(
  { zoom: 0, pattern: "graded", seed: 0, ownSeed, scores: {}, waiting: [], dealt: 0, ...UNTOUCHED },
  ["zoom"],
);

export const tab: Tab<State> = {
  store,
  place: "practice",
  settings: { pattern: LEVELS, seed: null },
  isLasting: true,
  follow({ pattern, seed }, link) {
    const isSame = pattern === store.state.pattern && seed === store.state.seed;
    if (link.settings.size > 0 && !isSame) store.set({ pattern, seed, ...(seed ? { dealt: 0 } : {}), ...UNTOUCHED });
  },
};

export const dealing = new Task(
  () => {
    const { card, pattern, seed, ownSeed, scores, dealt } = store.state;
    if (card || !wasVisited("practice")) return null;
    return {
      pattern: pattern === "graded" ? patternFor(scores, dealt) : pattern,
      seed: (seed || ownSeed) + dealt,
    };
  },
  async function* (input, ask): AsyncIterable<{ card: Card | undefined }> {
    yield { card: await ask("puzzle", input) };
  },
);

export const shownCard = computed((): Card | undefined => store.state.card ?? dealing.fresh.card);

/** The position of the puzzle on show. */
const text = computed(() => {
  const { rows = [], mines = null } = shownCard.value ?? {};
  return [...(mines === null ? [] : [`${rows[0]?.length ?? 0}x${rows.length}x${mines}`]), ...rows].join("\n");
});

export const isSafe = ({ safe }: Card, cell: mines.Cell | null): boolean => safe.some((each) => isSameCell(cell, each));

/** A layout that shows why the cell that was tapped is not safe. */
export const refutation = new Task(
  () => {
    const { card, tapped } = store.state;
    return card && tapped && !isSafe(card, tapped) && wasVisited("practice")
      ? { text: text.value, cell: tapped }
      : null;
  },
  async function* (input): AsyncIterable<{ mines: mines.Cell[] }> {
    yield { mines: await editor.ask("layoutWithMine", input) };
  },
);

export const advisor = new Advisor(() => text.value);

/** Changes the attempt on the puzzle on show, which is kept from then on. */
function change(changes: (card: Card, state: State) => Partial<State>): void {
  const card = shownCard.value;
  if (card) store.set({ card, ...changes(card, store.state) });
}

/** Only the first answer to a puzzle counts. */
function answered(card: Card, { result, scores, waiting }: State, isRight: boolean): Partial<State> {
  if (result) return {};
  return {
    result: isRight ? "right" : "missed",
    scores: scored(scores, card, isRight),
    waiting: isRight ? waiting : [...waiting, returning(card)],
  };
}

/** Whether there is a puzzle that is not yet solved. */
const isOpen = (): boolean => shownCard.value !== undefined && !isSafe(shownCard.value, store.state.tapped);
const isOpenToTap = ([row, column]: mines.Cell): boolean => isOpen() && shownCard.value?.rows[row]?.[column] === "?";

export function tap(cell: mines.Cell): void {
  if (!isOpenToTap(cell)) return;
  advisor.close();
  change((card, state) => ({ tapped: cell, ...answered(card, state, isSafe(card, cell)) }));
}

export function note(cell: mines.Cell): void {
  if (!isOpenToTap(cell)) return;
  change((_, { noted }) => {
    const others = noted.filter((each) => !isSameCell(each, cell));
    return { tapped: null, noted: others.length < noted.length ? others : [...noted, cell] };
  });
}

export function retry(): void {
  store.set({ tapped: null });
}

/** It tells what to look for and where, and is no miss. */
export function giveTip(): void {
  const tip = shownCard.value?.tip;
  const source = { text: text.value, index: 0 };
  if (!tip) return;
  if (isOpen()) retry();
  advisor.consult(async (ask) => {
    const { steps } = await ask("hint", source);
    return { headline: "The ringed clues are enough.", remark: tip, clues: steps.flatMap(({ clues }) => clues) };
  });
}

export function showSteps(): void {
  if (!shownCard.value) return;
  if (isOpen()) change((card, state) => ({ tapped: null, ...answered(card, state, false) }));
  const source = { text: text.value, index: 0 };
  advisor.consult((ask) => answerTo("hint", source, ask));
}

export function next(): void {
  const { dealt, waiting } = store.state;
  store.set({ ...UNTOUCHED, dealt: dealt + 1, ...drawn(waiting) });
}

export function choose(pattern: string): void {
  const chosen = LEVELS.find((level) => level === pattern) ?? "graded";
  store.set({ ...UNTOUCHED, pattern: chosen, dealt: store.state.dealt + 1 });
}

/** Puts puzzles from the player's own games before all others. */
export function start(cards: Card[]): void {
  const { dealt, waiting } = store.state;
  const isNew = ({ card }: Waiting): boolean => cards.every(({ source }) => source !== card.source);
  const all = [...cards.map((card) => ({ card, after: 0 })), ...waiting.filter(isNew)];
  store.set({ ...UNTOUCHED, dealt: dealt + 1, ...drawn(all) });
}

export function startOver(): void {
  store.set({ ...UNTOUCHED, scores: {}, waiting: [], dealt: store.state.dealt + 1 });
}
