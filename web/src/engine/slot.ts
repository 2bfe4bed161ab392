// A worker for work that may be slow. New work stops the old, and the user can cancel it.

import { track } from "../state/activity.ts";
import { Engine, Fault, cancellation } from "./client.ts";
import type { About, Answer, Name } from "./requests/index.ts";

export type Ask = <N extends Name>(ask: N, about: About<N>) => Promise<Answer<N>>;

export class Slot {
  private readonly engine = new Engine();
  private running: AbortController | undefined;

  /** Once the work is stopped, each `ask` rejects with a fault of the kind `cancelled` or `superseded`. */
  run<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
    this.stop();
    const running = (this.running = new AbortController());
    const { signal } = running;
    return track(
      (onProgress) => work((ask, about) => this.engine.ask(ask, about, { signal, onProgress })),
      () => running.abort(cancellation()),
    );
  }

  stop(): void {
    this.running?.abort(new Fault({ kind: "superseded", message: "this is no longer wanted" }));
  }
}
