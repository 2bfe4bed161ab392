// One tab's state, with its history. Changes wait in one queue, so each sees all those before it.

import { track } from "../activity.ts";
import { released } from "../press.ts";
import { type Patch, patchBetween, patched } from "./patch.ts";

const MOST_STEPS = 2000;

/** A store as the browser keeps it across a reload. */
export interface Saved {
  /** The JSON of what Undo restores, to which the patches apply. */
  work: string;
  tools: object;
  past: Patch[];
  future: Patch[];
}

export class Store<State extends object> {
  /** Is called whenever the queue runs empty. */
  onSettled = (): void => undefined;
  private current: State;
  private work: string;
  private past: Patch[] = [];
  private future: Patch[] = [];
  private lastGroup: unknown;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  /** `tools` are the keys, such as the brush, that a reload keeps but Undo and links leave alone. */
  constructor(
    readonly initial: State,
    readonly tools: readonly string[],
  ) {
    this.current = initial;
    this.work = JSON.stringify(this.part(false));
  }

  get state(): State {
    return this.current;
  }

  /** While changes wait, a field may hold something newer than the state. */
  get isSettled(): boolean {
    return this.waiting === 0;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The state after every change so far. Each action starts from this. */
  async settled(): Promise<State> {
    while (!this.isSettled) await this.queue;
    return this.current;
  }

  /** Changes in a row with the same `group` are undone as one. */
  update(change: (state: State) => Partial<State> | Promise<Partial<State>>, group?: unknown): Promise<void> {
    return this.enqueue(async () => this.record(await change(this.current), group));
  }

  set(changes: Partial<State>, group?: unknown): void {
    void this.update(() => changes, group);
  }

  undo(): void {
    void this.enqueue(() => this.step(this.past, this.future));
  }

  redo(): void {
    void this.enqueue(() => this.step(this.future, this.past));
  }

  /** Makes the state that the queue leads to the first one, with nothing to undo. */
  forgetHistory(): void {
    void this.enqueue(() => {
      [this.past, this.future] = [[], []];
    });
  }

  save(): Saved {
    return { work: this.work, tools: this.part(true), past: this.past, future: this.future };
  }

  restore({ work, tools, past, future }: Saved): void {
    this.current = { ...this.initial, ...tools, ...(JSON.parse(work) as object) };
    [this.work, this.past, this.future] = [work, past, future];
  }

  private enqueue(work: () => Promise<void> | void): Promise<void> {
    this.waiting++;
    const done = this.queue.then(work).finally(async () => {
      await released();
      if (--this.waiting === 0) this.onSettled();
    });
    this.queue = done.catch(() => undefined);
    return track(() => done);
  }

  private part(isTool: boolean): object {
    return Object.fromEntries(Object.entries(this.current).filter(([key]) => this.tools.includes(key) === isTool));
  }

  private record(changes: Partial<State>, group: unknown): void {
    this.current = { ...this.current, ...changes };
    const work = JSON.stringify(this.part(false));
    if (work === this.work) return;
    const joined = group !== undefined && group === this.lastGroup ? this.past.pop() : undefined;
    const before = joined ? patched(this.work, joined) : this.work;
    if (before !== work) this.past.push(patchBetween(work, before));
    if (this.past.length > MOST_STEPS) this.past.shift();
    [this.work, this.future, this.lastGroup] = [work, [], before === work ? undefined : group];
  }

  private step(from: Patch[], to: Patch[]): void {
    const patch = from.pop();
    if (!patch) return;
    const work = patched(this.work, patch);
    to.push(patchBetween(work, this.work));
    this.current = { ...this.initial, ...this.part(true), ...(JSON.parse(work) as object) };
    [this.work, this.lastGroup] = [work, undefined];
  }
}
