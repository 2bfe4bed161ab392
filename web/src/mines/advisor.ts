// A player's question about the position on show, its answer, and the step of that answer that they are at.

import { type ReadonlySignal, computed, effect, signal } from "@preact/signals";
import type { mines } from "boardmath/slim";

import type { Hint } from "../engine/requests/shown.ts";
import type { Source } from "../engine/requests/source.ts";
import type { Ask } from "../engine/slot.ts";
import { type Outcome, Task } from "../state/task.ts";
import { named } from "../words.ts";
import type { Explanation } from "./looks.ts";
import { type Scene, scenesOf } from "./scenes.ts";

/** A cell is the question of why it is safe or a mine. */
export type Question = "nudge" | "hint" | mines.Cell;

export interface Advice {
  headline: string;
  remark?: string;
  hint?: Hint;
  /** What the hint's cell is to the player. */
  label?: string;
  /** Where to look, in place of a hint. */
  clues?: mines.Cell[];
}

interface Asked {
  subject: string;
  work: (ask: Ask) => Advice | Promise<Advice>;
}

export class Advisor {
  private readonly asked = signal<Asked | null>(null);
  private readonly place = signal<{ hint?: Hint; step: number }>({ step: 0 });
  private readonly subject: ReadonlySignal<string>;
  private readonly task: Task<Asked, Advice>;
  readonly scenes = computed((): Scene[] => (this.answer.hint ? scenesOf(this.answer.hint) : []));
  readonly explanation = computed((): Explanation | undefined => {
    const { hint, label = "" } = this.answer;
    return hint && { hint, label, scene: this.scenes.value[this.step] };
  });

  /** `subject` changes whenever the position does, which ends the question. */
  constructor(subject: () => string) {
    this.subject = computed(subject);
    this.task = new Task<Asked, Advice>(
      () => (this.asked.value?.subject === this.subject.value ? this.asked.value : null),
      async function* ({ work }, ask) {
        yield await work(ask);
      },
    );
    effect(() => {
      if (this.asked.value?.subject !== this.subject.value) this.asked.value = null;
    });
  }

  get answer(): Outcome<Asked, Advice> {
    return this.task.outcome;
  }

  get step(): number {
    const { hint, step } = this.place.value;
    return hint === this.answer.hint ? step : 0;
  }

  consult(work: Asked["work"]): void {
    this.asked.value = { subject: this.subject.peek(), work };
  }

  turnBy(steps: number): void {
    const step = Math.min(Math.max(this.step + steps, 0), this.scenes.value.length - 1);
    this.place.value = { hint: this.answer.hint, step };
  }

  close(): void {
    this.asked.value = null;
  }
}

export async function answerTo(question: Question, source: Source, ask: Ask): Promise<Advice> {
  if (question === "nudge") {
    const { guess, wrongFlag } = await ask("nudge", source);
    return {
      headline: guess ? "Yes, you must guess." : "No, a safe move exists.",
      remark: wrongFlag ? "One of your flags is wrong." : "",
    };
  }
  if (question !== "hint") return groundsIn(await ask("hintFor", { source, cell: question }));
  const hint = await ask("hint", source);
  return {
    headline: hint.cell ? `${hint.guess ? "Guess" : "Open"} ${named(hint.cell)}.` : "",
    hint,
    label: moveLabel(hint),
  };
}

export const groundsIn = (hint: Hint): Advice => ({
  headline: hint.cell ? `About ${named(hint.cell)}.` : "",
  hint,
  label: "asked about",
});
export const moveLabel = ({ guess }: Hint): string => (guess ? "the best guess" : "a safe move");
