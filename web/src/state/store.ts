// One tab's state, with its history. Changes wait in one queue, so each sees all those before it.

import { type Signal, batch, signal } from "@preact/signals";

import { track } from "./activity.ts";
import { type Patch, patchBetween, patched } from "./patch.ts";

const MOST_STEPS = 2000;

/** A store as the browser keeps it. */
export interface Saved {
  /** The JSON of what Undo restores, to which the patches apply. */
  work: string;
  tools: object;
  past: Patch[];
  future: Patch[];
}

type History = Omit<Saved, "tools">;

interface Options<State> {
  /** Changes in a row with the same group are undone as one. */
  group?: unknown;
  /** What the fields show while the change waits. */
  typed?: Partial<State>;
}

export class Store<State extends object> {
  private readonly current: Signal<State>;
  private readonly history: Signal<History>;
  /** What was typed for each change in the queue. */
  private readonly waiting = signal<Partial<State>[]>([]);
  private lastGroup: unknown;
  private queue: Promise<unknown> = Promise.resolve();

  /** `tools` are the keys, such as the brush, that a reload keeps but Undo leaves alone. */
  constructor(
    readonly initial: State,
    private readonly tools: readonly string[],
  ) {
    this.current = signal(initial);
    this.history = signal({ work: JSON.stringify(this.part(false)), past: [], future: [] });
  }

  /** The state that results come from. */
  get state(): State {
    return this.current.value;
  }

  /** The state that fields show, with what was typed and still waits in the queue. */
  get typed(): State {
    return Object.assign({}, this.state, ...this.waiting.value) as State;
  }

  get isSettled(): boolean {
    return this.waiting.value.length === 0;
  }

  /** Whether a field holds something that is not yet in force. */
  get isAhead(): boolean {
    return this.waiting.value.some((typed) => Object.keys(typed).length > 0);
  }

  /** It changes with each step, and with nothing else. */
  get work(): string {
    return this.history.value.work;
  }

  get canUndo(): boolean {
    return this.history.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.value.future.length > 0;
  }

  /** The state after every change so far. Each action starts from this. */
  async settled(): Promise<State> {
    while (!this.isSettled) await this.queue;
    return this.state;
  }

  update(
    change: (state: State) => Partial<State> | Promise<Partial<State>>,
    { group, typed }: Options<State> = {},
  ): Promise<void> {
    return this.enqueue(async () => this.record(await change(this.state), group), typed);
  }

  set(changes: Partial<State>, group?: unknown): void {
    if (this.isSettled || this.hasOnlyTools(changes)) this.record(changes, group);
    else void this.update(() => changes, { group, typed: changes });
  }

  undo(): void {
    void this.enqueue(() => this.step("past", "future"));
  }

  redo(): void {
    void this.enqueue(() => this.step("future", "past"));
  }

  /** Makes the state that the queue leads to the first one, with nothing to undo. */
  forgetHistory(): void {
    void this.enqueue(() => {
      this.history.value = { work: this.work, past: [], future: [] };
    });
  }

  save(): Saved {
    return { ...this.history.value, tools: this.part(true) };
  }

  restore({ work, tools, past, future }: Saved): void {
    batch(() => {
      this.current.value = { ...this.initial, ...(JSON.parse(work) as object), ...tools };
      this.history.value = { work, past, future };
    });
  }

  private enqueue(work: () => Promise<void> | void, typed: Partial<State> = {}): Promise<void> {
    this.waiting.value = [...this.waiting.peek(), typed];
    const done = this.queue.then(work).finally(() => (this.waiting.value = this.waiting.peek().slice(1)));
    this.queue = done.catch(() => undefined);
    return track(() => done);
  }

  private hasOnlyTools(changes: Partial<State>): boolean {
    return Object.keys(changes).every((key) => this.tools.includes(key));
  }

  private part(isTool: boolean, state = this.state): object {
    return Object.fromEntries(Object.entries(state).filter(([key]) => this.tools.includes(key) === isTool));
  }

  private record(changes: Partial<State>, group: unknown): void {
    const state = { ...this.state, ...changes };
    const work = this.hasOnlyTools(changes) ? this.work : JSON.stringify(this.part(false, state));
    batch(() => {
      this.current.value = state;
      if (work === this.work) return;
      const past = this.history.value.past.slice(1 - MOST_STEPS);
      const joined = group !== undefined && group === this.lastGroup ? past.pop() : undefined;
      const before = joined ? patched(this.work, joined) : this.work;
      if (before !== work) past.push(patchBetween(work, before));
      this.lastGroup = before === work ? undefined : group;
      this.history.value = { work, past, future: [] };
    });
  }

  private step(from: "past" | "future", to: "past" | "future"): void {
    const history = this.history.value;
    const patch = history[from].at(-1);
    if (!patch) return;
    const work = patched(history.work, patch);
    const steps = { [from]: history[from].slice(0, -1), [to]: [...history[to], patchBetween(work, history.work)] };
    this.lastGroup = undefined;
    this.restore({ ...history, ...steps, work, tools: this.part(true) });
  }
}
