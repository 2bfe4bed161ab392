// The panel that answers a player's question, and walks through a hint's steps on the board.

import type { mines } from "boardmath/slim";

import { make } from "../dom.ts";
import { type Ask, TaskSlot, onFault } from "../engine/task-slot.ts";
import type { Hint } from "../engine/requests/shown.ts";
import type { Source } from "../engine/requests/source.ts";
import { named, say } from "../words.ts";
import type { Minefield } from "./minefield.ts";
import { type Scene, scenesOf } from "./scenes.ts";

/** The classes of a tile in the key, what it means, and whether a scene has such a cell. */
const KEY: [kind: string, meaning: string, isIn: (scene: Scene, hint: Hint) => boolean][] = [
  ["clue proof", "clue used", ({ clues, isBroken }) => clues.length > 0 && !isBroken],
  ["clue conflict", "clue broken", ({ clues, isBroken }) => clues.length > 0 && isBroken],
  ["covered found", "this step", ({ found }) => found.length > 0],
  ["covered mined", "known mine", (_, { given }) => given.length > 0],
  ["covered supposed", "only supposed", ({ earlier, found }) => [...earlier, ...found].some((one) => one.isSupposed)],
];

/** A cell is the question of why it is safe or a mine. */
export type Question = "nudge" | "hint" | mines.Cell;

export class Advice {
  private readonly slot = new TaskSlot();

  constructor(
    private readonly panel: HTMLElement,
    private readonly minefield: Minefield,
  ) {}

  /** Takes down the answer, and stops work on the next. */
  clear(): void {
    this.slot.stop();
    this.panel.replaceChildren();
    this.minefield.explain(undefined);
  }

  /** Runs the work that leads to an answer, and shows its refusal if it has one. */
  consult(work: (ask: Ask) => Promise<void>): void {
    onFault(this.slot.run(work), ({ message }) => {
      const problem = make("p", { class: "problem" });
      say(problem, message);
      this.open(problem);
    });
  }

  async answer(ask: Ask, source: Source, question: Question): Promise<void> {
    if (question === "hint") {
      const hint = await ask("hint", source);
      this.explain(hint, hint.cell ? `${hint.guess ? "Guess" : "Open"} ${named(hint.cell)}.` : "", moveLabel(hint));
    } else if (question === "nudge") {
      const { guess, wrongFlag } = await ask("nudge", source);
      const verdict = guess ? "Yes, you must guess." : "No, a safe move exists.";
      this.tell(verdict, wrongFlag ? " One of your flags is wrong." : "");
    } else {
      this.showGrounds(await ask("hintFor", { source, cell: question }));
    }
  }

  tell(verdict: string, remark = ""): void {
    this.open(make("p", {}, make("strong", {}, verdict), remark));
  }

  showGrounds(hint: Hint): void {
    this.explain(hint, hint.cell ? `About ${named(hint.cell)}.` : "", "asked about");
  }

  /** `hint` is the proof of a certain mine, or the move that the player had instead. */
  showLoss(verdict: string, hint: Hint): void {
    this.explain(hint, verdict, hint.mineOdds === 1 ? "a certain mine" : moveLabel(hint));
  }

  private open(...content: Node[]): void {
    const close = make("button", { type: "button", class: "close", "aria-label": "Close" });
    close.addEventListener("click", () => {
      this.clear();
      this.minefield.grid.focus();
    });
    this.minefield.explain(undefined);
    this.panel.replaceChildren(close, ...content);
  }

  private explain(hint: Hint, headline: string, label: string): void {
    const heading = make("p", {}, make("strong", {}, headline), " ");
    const scenes = scenesOf(hint);
    if (scenes.length === 0) {
      this.open(heading, make("p", {}, hint.reason), ...otherGuesses(hint));
      this.minefield.explain({ hint, label });
      return;
    }
    const stage = make("div", { class: "scene" });
    const place = make("span");
    const back = make("button", { type: "button" }, "Back");
    const next = make("button", { type: "button", class: "primary" }, "Next");
    let shown = 0;
    const turnTo = (index: number): void => {
      const scene = scenes[index];
      if (!scene) return;
      shown = index;
      place.textContent = `Step ${index + 1} of ${scenes.length}`;
      // A button that is really disabled would drop the keyboard's focus.
      back.ariaDisabled = String(index === 0);
      next.ariaDisabled = String(index === scenes.length - 1);
      stage.replaceChildren(...describe(scene, hint));
      this.minefield.explain({ hint, label, scene });
    };
    back.addEventListener("click", () => turnTo(shown - 1));
    next.addEventListener("click", () => turnTo(shown + 1));
    const controls = make("div", { class: "walk row spaced" }, back, place, next);
    const whole = make("details", {}, make("summary", {}, "The whole reason"), make("p", {}, hint.reason));
    this.open(...(scenes.length > 1 ? [heading, controls, stage, whole] : [heading, stage]));
    turnTo(0);
  }
}

const moveLabel = ({ guess }: Hint): string => (guess ? "the best guess" : "a safe move");

function describe(scene: Scene, hint: Hint): Node[] {
  const supposed = scene.suppositions.map(({ cell, isMine }) => `${named(cell)} were ${isMine ? "a mine" : "safe"}`);
  const key = KEY.filter(([, , isIn]) => isIn(scene, hint)).map(([kind, meaning]) =>
    make("li", {}, make("span", { class: `tile ${kind}` }), meaning),
  );
  return [
    ...(supposed.length > 0 ? [make("p", { class: "quiet" }, `If ${supposed.join(" and ")}:`)] : []),
    make("p", { class: "step" }, scene.text),
    make("ul", { class: "key quiet", "aria-hidden": "true" }, ...key),
  ];
}

function otherGuesses({ alternatives }: Hint): Node[] {
  const line = (title: string, others: Hint["alternatives"]): Node[] => {
    const list = others.map(({ cell, risk }) => `${named(cell)} (mine ${risk})`).join(", ");
    return list ? [make("p", { class: "quiet" }, `${title}: ${list}.`)] : [];
  };
  const equal = alternatives.filter(({ equal }) => equal);
  const worse = alternatives.filter(({ equal }) => !equal);
  return [...line("Equally good", equal), ...line("Next best", worse)];
}
