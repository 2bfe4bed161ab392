// Judges a user's code. This worker has an origin of its own, so no storage, and the page's policy, so no network.

import { type Program, type Progress, type Report, type Run, load, mines, snakes } from "boardmath/slim";

import { javascriptRuntime } from "./javascript.ts";
import { type FromRunner, type Judging, NEVER_LOADS, SHALLOW_CELLS, type ToRunner, stopped } from "./protocol.ts";
import { type Python, pythonRuntime, startPython } from "./python.ts";
import { type Runtime, USE_THE_COMMAND, Unjudged, isStackOverflow } from "./runtime.ts";

/** A right solution takes a few milliseconds on any board. A search without end fills the memory quickly. */
const LIMIT_MS = 1500;
const LIMIT_MS_A_CELL = { py: 0.05, js: 0.003, ts: 0.003 };
const LOADING_LIMIT_MS = 5000;
const REPORT_EVERY_MS = 80;

class TooDeep extends Error {}

const send: (message: FromRunner) => void = postMessage.bind(self);
let python: Promise<Python> | undefined;
let reportedAt = 0;

function onProgress(progress: Progress): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  send({ progress });
}

function timed<T>(runtime: Runtime, limitMs: number, isLoading: boolean, work: () => T): T | null {
  send({ limitMs, isLoading });
  return runtime.within ? runtime.within(limitMs, work) : work();
}

function loaded(runtime: Runtime): ReturnType<Runtime["load"]> {
  const solution = timed(runtime, LOADING_LIMIT_MS, true, () => runtime.load());
  if (!solution) throw new Unjudged(NEVER_LOADS);
  send({ ran: null });
  return solution;
}

function programOf(runtime: Runtime, { game, language, journal }: Judging): Program {
  const replayed = journal.values();
  let solution: ReturnType<Runtime["load"]> | undefined;
  let shortLimitMs = Infinity;
  const runLive = (input: string): Run => {
    const run = (solution ??= loaded(runtime));
    const limitMs = Math.min(shortLimitMs, LIMIT_MS + input.length * LIMIT_MS_A_CELL[language]);
    const started = performance.now();
    const outcome = timed(runtime, limitMs, false, () => run(input));
    if (outcome?.isTooDeep && game === "mines" && input.length > SHALLOW_CELLS) throw new TooDeep();
    const { output, printed, exception } = outcome ?? stopped(limitMs);
    const ran = { output, printed, exception, timedOut: !outcome, milliseconds: performance.now() - started };
    send({ ran });
    return ran;
  };
  return {
    freshStart: game === "snakes" ? "each_batch" : "each_input",
    start(limitMs = Infinity) {
      shortLimitMs = limitMs;
      solution = undefined;
    },
    run: (input) => replayed.next().value ?? runLive(input),
  };
}

async function judge(judging: Judging): Promise<Report> {
  const { game, first, seed, longest } = judging;
  const runtime = python ? pythonRuntime(await python, judging) : javascriptRuntime(judging);
  const program = programOf(runtime, judging);
  if (game === "snakes") return snakes.judge(program, { first, seed, onProgress });
  const { output, exception } = program.run("?");
  if (!output.trim() && exception === null)
    throw new Unjudged(
      `the program prints nothing; it must read the field and print the count, and if it awaits its input, ${USE_THE_COMMAND}`,
    );
  return mines.judge(program, {
    first: first.filter(({ length }) => length <= longest),
    seed,
    maxSize: longest,
    onProgress,
  });
}

onmessage = ({ data }: MessageEvent<ToRunner>) => {
  if ("wasm" in data) {
    load(data.wasm);
    python = data.python && startPython(data.python);
    return;
  }
  judge(data).then(
    (report) => send({ report }),
    (error: unknown) => {
      // Python does not survive the end of the browser's own stack.
      const isFatalDepth = data.game === "mines" && data.longest > SHALLOW_CELLS && isStackOverflow(error);
      if (error instanceof TooDeep || isFatalDepth) send({ isTooDeep: true });
      else if (error instanceof Unjudged) send({ refusal: error.message, isSound: true });
      else send({ refusal: `the browser could not run this (${String(error)}); ${USE_THE_COMMAND}`, isSound: false });
    },
  );
};
