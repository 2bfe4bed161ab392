// Workers for work that may be slow. In each, new work stops the old, so a stale answer is never shown.

import { track } from "../activity.ts";
import { released } from "../press.ts";
import { say } from "../words.ts";
import { Engine, Fault } from "./client.ts";
import type { About, Answer, Name } from "./requests/index.ts";

export type Ask = <N extends Name>(ask: N, about: About<N>) => Promise<Answer<N>>;

/** Work that nobody waits for any more. */
class Superseded extends Error {}

export class TaskSlot {
  private readonly engine = new Engine();
  private running: AbortController | undefined;

  /** Give the result to `onFault` or `report`, which pass over work that was stopped. */
  run<T>(work: (ask: Ask) => Promise<T>): Promise<T> {
    this.stop();
    const running = (this.running = new AbortController());
    const { signal } = running;
    return track(
      (onProgress) =>
        work((ask, about) =>
          this.engine.ask(ask, about, { signal, onProgress }).finally(async () => {
            await released();
            signal.throwIfAborted();
          }),
        ),
      () => running.abort(new Fault({ kind: "cancelled", message: "this was cancelled" })),
    );
  }

  stop(): void {
    this.running?.abort(new Superseded());
  }
}

/** Tells `hear` of the engine's refusal, or that the user cancelled. */
export function onFault(attempt: Promise<unknown>, hear: (fault: Fault) => void): void {
  attempt.catch((error: unknown) => {
    if (error instanceof Fault) hear(error);
    else if (!(error instanceof Superseded)) throw error;
  });
}

/** Puts in `where` the reason that `attempt` is refused, or nothing if it succeeds. */
export function report(where: HTMLElement, attempt: Promise<unknown>): void {
  onFault(
    attempt.then(() => where.replaceChildren()),
    ({ message }) => {
      say(where, message);
      where.scrollIntoView({ block: "nearest" });
    },
  );
}
