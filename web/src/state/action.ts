// What came of something that the user asked for. A refusal holds until the next try, or the next step of the store.

import { effect, signal } from "@preact/signals";

import { Fault } from "../engine/client.ts";
import type { Store } from "./store.ts";

export class Action {
  private readonly refusal = signal<Fault>();
  private readonly running = signal(0);

  constructor(store: Pick<Store<object>, "work">) {
    let last: string | undefined;
    effect(() => {
      if (store.work !== last) this.refusal.value = undefined;
      last = store.work;
    });
  }

  get problem(): string | undefined {
    return this.refusal.value?.message;
  }

  get isRunning(): boolean {
    return this.running.value > 0;
  }

  follow(attempt: Promise<unknown>): void {
    this.refusal.value = undefined;
    this.running.value++;
    void attempt
      .catch((error: unknown) => {
        if (!(error instanceof Fault)) throw error;
        if (error.data.kind !== "superseded") this.refusal.value = error;
      })
      .finally(() => this.running.value--);
  }
}
