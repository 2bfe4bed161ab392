// The page's side of running a user's code: a worker apart from all else, which is ended if the code does not return.

import type { Run } from "boardmath/slim";

import { unpacked } from "../bytes.ts";
import { type Watcher, refusal, wasm } from "../engine/client.ts";
import {
  type FromRunner,
  type Judged,
  type Judging,
  NEVER_LOADS,
  type PythonFiles,
  SHALLOW_CELLS,
  type Submission,
  type ToRunner,
  stopped,
} from "./runner/protocol.ts";

/** Python in a browser would take half a minute over the problem's fields of a million cells. */
const LONGEST_FIELD = { py: 30_000, js: 1_000_000, ts: 1_000_000 };
/** Python stops itself, unless it is inside one long operation. Starting it again takes seconds. */
const PYTHON_GRACE_MS = 2000;

type Ending = Extract<FromRunner, { report: unknown } | { refusal: unknown } | { isTooDeep: unknown }> | { hung: Run };

/** Python's worker is kept between runs, since it is slow to start. */
let idlePython: Worker | undefined;

export async function judge(submission: Submission, watcher: Watcher): Promise<Judged> {
  const isPython = submission.language === "py";
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  let judging: Judging = { ...submission, seed, longest: LONGEST_FIELD[submission.language], journal: [] };
  for (;;) {
    const worker = await workerFor(isPython, watcher);
    let ending: Ending | undefined;
    try {
      ending = await exchange(worker, judging, watcher);
    } finally {
      const isSound = ending && ("report" in ending || ("refusal" in ending && ending.isSound));
      if (isPython && isSound) idlePython = worker;
      else worker.terminate();
    }
    if ("report" in ending) return { ...ending, longest: judging.longest };
    if ("refusal" in ending) throw refusal(ending.refusal);
    if ("hung" in ending) judging.journal.push(ending.hung);
    else judging = { ...judging, longest: SHALLOW_CELLS, journal: [] };
  }
}

/** Adds each run to the journal as it ends. */
function exchange(worker: Worker, judging: Judging, watcher: Watcher): Promise<Ending> {
  const graceMs = judging.language === "py" ? PYTHON_GRACE_MS : 0;
  const { promise, resolve, reject } = Promise.withResolvers<Ending>();
  const cancel = (): void => reject(watcher.signal.reason);
  let watchdog: number | undefined;
  const started = performance.now();
  let startingMs: number | undefined;
  worker.onmessage = ({ data }: MessageEvent<FromRunner>) => {
    if ("progress" in data) {
      watcher.onProgress(data.progress);
    } else if ("limitMs" in data) {
      // A hang also costs the start of another worker. The judge bounds its search by the times that it is told.
      startingMs ??= performance.now() - started;
      const hung = { ...stopped(data.limitMs), milliseconds: data.limitMs + graceMs + startingMs };
      const ending = data.isLoading ? { refusal: NEVER_LOADS, isSound: false } : { hung };
      clearTimeout(watchdog);
      watchdog = setTimeout(() => resolve(ending), data.limitMs + graceMs);
    } else if ("ran" in data) {
      clearTimeout(watchdog);
      if (data.ran) judging.journal.push(data.ran);
    } else {
      resolve(data);
    }
  };
  // What the code leaves behind, such as a timer, may throw after its answer.
  worker.onerror = (event) => event.preventDefault();
  watcher.signal.addEventListener("abort", cancel);
  if (watcher.signal.aborted) cancel();
  worker.postMessage(judging satisfies ToRunner);
  return promise.finally(() => {
    clearTimeout(watchdog);
    worker.onmessage = null;
    watcher.signal.removeEventListener("abort", cancel);
  });
}

async function workerFor(isPython: boolean, watcher: Watcher): Promise<Worker> {
  const idle = isPython ? idlePython : undefined;
  if (idle) {
    idlePython = undefined;
    return idle;
  }
  if (isPython) watcher.onProgress({ stage: "starting Python", fraction: 0 });
  const python = isPython ? await loadPython() : undefined;
  const source = await unpacked(PACKED_RUNNER).text();
  // A worker from a `data:` address has no origin in common with the page.
  const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
  worker.postMessage({ wasm: await wasm, python } satisfies ToRunner);
  return worker;
}

/** A script is the only file that a page on a disk may load. This one sets `boardmathPython`. */
async function loadPython(): Promise<PythonFiles> {
  const holder = globalThis as { boardmathPython?: PythonFiles };
  if (!holder.boardmathPython) {
    const script = Object.assign(document.createElement("script"), { src: PYTHON_FILE, nonce: PYTHON_NONCE });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  if (holder.boardmathPython) return holder.boardmathPython;
  throw refusal(
    `Python needs the file \`${PYTHON_FILE}\`, which comes with this page; put it in the same folder, and run again`,
  );
}
