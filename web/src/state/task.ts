// A result as a function of the state. It is worked out in a worker, and again whenever its input changes.

import { type ReadonlySignal, computed, effect, signal, untracked } from "@preact/signals";

import { Fault } from "../engine/client.ts";
import { type Ask, Slot } from "../engine/slot.ts";

/** A result that comes sooner than this replaces the last one whole, so that no board flickers. */
const SWAP_MS = 100;

/** The parts of the result that have come so far, and the input that they are for. */
export type Outcome<Input, Result> = Partial<Result> & { input: Input | null; fault?: Fault; isDone?: boolean };

export class Task<Input extends object, Result extends object> {
  private readonly slot = new Slot();
  private readonly input: ReadonlySignal<Input | null>;
  private newest = { input: null } as Outcome<Input, Result>;
  private readonly shown = signal(this.newest);
  private readonly lastShown = signal<Partial<Result>>({});
  private swapTimer: number | undefined;
  private running: Promise<unknown> = Promise.resolve();

  /** `input` gives a flat object, or null if there is nothing to do. `work` yields the result a part at a time. */
  constructor(
    input: () => Input | null,
    private readonly work: (input: Input, ask: Ask) => AsyncIterable<Partial<Result>>,
  ) {
    let last: Input | null = null;
    this.input = computed(() => {
      const next = input();
      return (last = last && next && hasSameValues(last, next) ? last : next);
    });
    effect(() => {
      const { value } = this.input;
      untracked(() => this.start(value));
    });
  }

  /** For a moment after a change this is still the last input's, and `isStale` says so. */
  get outcome(): Outcome<Input, Result> {
    return this.shown.value;
  }

  get isStale(): boolean {
    return this.outcome.input !== this.input.value;
  }

  /** The outcome for the present input, and no other. */
  get fresh(): Outcome<Input, Result> {
    return this.isStale ? ({ input: this.input.value } as Outcome<Input, Result>) : this.outcome;
  }

  /** The latest of each part, for whatever input. It may hold a place on the screen, but is no answer. */
  get last(): Partial<Result> {
    return this.lastShown.value;
  }

  async done(): Promise<Outcome<Input, Result>> {
    while (this.newest.input && !this.newest.isDone) await this.running;
    return this.newest;
  }

  retry(): void {
    this.start(this.input.peek());
    this.show();
  }

  private start(input: Input | null): void {
    let outcome = (this.newest = { input } as Outcome<Input, Result>);
    if (!input) {
      this.slot.stop();
      this.show();
      return;
    }
    this.swapTimer ??= setTimeout(() => this.show(), SWAP_MS);
    const add = (part: Partial<Outcome<Input, Result>>): void => {
      if (this.newest !== outcome) return;
      outcome = this.newest = { ...outcome, ...part };
      if (outcome.isDone || this.swapTimer === undefined) this.show();
    };
    this.running = this.slot.run(async (ask) => {
      let fault;
      try {
        for await (const part of this.work(input, ask)) add(part as Partial<Outcome<Input, Result>>);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        fault = error;
      }
      add({ fault, isDone: true } as Partial<Outcome<Input, Result>>);
    });
  }

  private show(): void {
    clearTimeout(this.swapTimer);
    this.swapTimer = undefined;
    this.lastShown.value = { ...this.lastShown.peek(), ...this.newest };
    this.shown.value = this.newest;
  }
}

function hasSameValues(first: object, second: object): boolean {
  const values = Object.values(second);
  return Object.values(first).every((value, index) => value === values[index]);
}
