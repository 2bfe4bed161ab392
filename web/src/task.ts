// The one piece of work that the page is waiting for, with its progress and a way to cancel it.

import { element, find, onClick } from "./dom.ts";
import { Engine, Fault } from "./engine/client.ts";
import type { About, Answer, Name, Progress } from "./engine/protocol.ts";
import { sentence } from "./words.ts";

/** Work shorter than this shows no progress bar. */
const PATIENCE_MS = 250;

export type Ask = <N extends Name>(ask: N, about: About<N>) => Promise<Answer<N>>;

const solver = new Engine();
const panel = element("#activity");
const meter = find(HTMLProgressElement, "progress", panel);
let running: AbortController | undefined;

onClick("#cancel", () => {
  running?.abort(new Fault({ kind: "cancelled", message: "this was cancelled" }));
});

/**
 * Runs `work` in place of whatever was running, which then gets no further: so a stale answer is
 * never shown. `onFault` hears of the engine's refusal, or that the user cancelled.
 */
export async function run(work: (ask: Ask) => Promise<void>, onFault: (fault: Fault) => void): Promise<void> {
  running?.abort();
  const own = (running = new AbortController());
  const watcher = { signal: own.signal, onProgress: showProgress };
  const timer = setTimeout(() => {
    if (running === own) panel.hidden = false;
  }, PATIENCE_MS);
  showProgress();
  element("main").ariaBusy = "true";
  try {
    await work((ask, about) => solver.ask(ask, about, watcher));
  } catch (error) {
    if (running !== own) return;
    if (!(error instanceof Fault)) throw error;
    onFault(error);
  } finally {
    clearTimeout(timer);
    if (running === own) [running, panel.hidden, element("main").ariaBusy] = [undefined, true, "false"];
  }
}

function showProgress(progress?: Progress): void {
  element("span", panel).textContent = `${sentence(progress?.stage ?? "working").slice(0, -1)}…`;
  if (progress && progress.fraction > 0) meter.value = progress.fraction;
  else meter.removeAttribute("value");
}

/** Puts in `where` the reason that `attempt` is refused, or nothing if it succeeds. */
export function report(where: HTMLElement, attempt: Promise<unknown>): void {
  attempt.then(
    () => where.replaceChildren(),
    (error: unknown) => {
      if (!(error instanceof Fault)) throw error;
      where.textContent = sentence(error.message);
    },
  );
}
