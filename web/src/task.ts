// Work that the page waits for, with its progress and a way to cancel it.

import type { Progress } from "boardmath/slim";

import { element, find, onClick } from "./dom.ts";
import { Engine, Fault } from "./engine/client.ts";
import type { About, Answer, Name } from "./engine/requests/index.ts";
import { say, sentence } from "./words.ts";

/** Work shorter than this shows no progress bar. */
const PATIENCE_MS = 250;

export type Ask = <N extends Name>(ask: N, about: About<N>) => Promise<Answer<N>>;

const panel = element("#activity");
const meter = find(HTMLProgressElement, "progress", panel);

/** A worker that does one piece of work at a time. */
class Lane {
  private readonly engine = new Engine();
  private running: AbortController | undefined;
  isSlow = false;

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /**
   * Runs `work` in place of whatever was running, which then gets no further: so a stale answer is
   * never shown. `onFault` hears of the engine's refusal, or that the work was cancelled.
   */
  async run(work: (ask: Ask) => Promise<void>, onFault: (fault: Fault) => void): Promise<void> {
    this.running?.abort();
    const own = (this.running = new AbortController());
    const watcher = { signal: own.signal, onProgress: showProgress };
    const timer = setTimeout(() => {
      this.isSlow ||= this.running === own;
      showActivity();
    }, PATIENCE_MS);
    showProgress();
    showActivity();
    try {
      await work((ask, about) => this.engine.ask(ask, about, watcher));
    } catch (error) {
      if (this.running !== own) return;
      if (!(error instanceof Fault)) throw error;
      onFault(error);
    } finally {
      clearTimeout(timer);
      if (this.running === own) [this.running, this.isSlow] = [undefined, false];
      showActivity();
    }
  }

  cancel(message: string): void {
    this.running?.abort(new Fault({ kind: "cancelled", message }));
  }
}

/** For the figures of the tab on show. */
export const analysis = new Lane();
/** For designing and dealing, which go on while figures are worked out afresh. */
export const search = new Lane();

onClick("#cancel", () => {
  for (const lane of [analysis, search]) lane.cancel("this was cancelled");
});

function showActivity(): void {
  panel.hidden = !analysis.isSlow && !search.isSlow;
  element("main").ariaBusy = String(analysis.isBusy || search.isBusy);
}

function showProgress(progress?: Progress): void {
  element("span", panel).textContent = `${sentence(progress?.stage ?? "working").slice(0, -1)}…`;
  if (progress && progress.fraction > 0) meter.value = progress.fraction;
  else meter.removeAttribute("value");
}

/** Puts in `where` the reason that `attempt` is refused, or nothing if it succeeds. */
export function report(where: HTMLElement, attempt: Promise<unknown>, preface = ""): void {
  attempt.then(
    () => where.replaceChildren(),
    (error: unknown) => {
      if (!(error instanceof Fault)) throw error;
      say(where, preface + error.message);
    },
  );
}
