// Judges a user's code. This worker has an origin of its own, so no storage, and the page's policy, so no network.

import { type Program, type Progress, type Run, load, mines, snakes } from "boardmath/slim";

import { javascriptRuntime } from "./javascript.ts";
import { type FromRunner, type Judging, NEVER_LOADS, SHALLOW_CELLS, type ToRunner, stopped } from "./protocol.ts";
import { type Python, pythonRuntime, startPython } from "./python.ts";
import { type Runtime, USE_THE_COMMAND, Unjudged, isStackOverflow } from "./runtime.ts";

/** A right solution takes a few milliseconds on any board. A search without end fills the memory quickly. */
const LIMIT_MS = 1500;
const LIMIT_MS_A_CELL = { py: 0.05, js: 0.003, ts: 0.003 };
const LOADING_LIMIT_MS = 5000;
/** A program may build a large table for any field. The first run, on one cell, may take this much longer to tell. */
const STARTING_LIMIT_MS = 4000;
/** A program that is slow to start gets as many tests as fit in this time, within these bounds. */
const TESTING_MS = 4000;
const FEWEST_FIELDS = 20;
const MOST_FIELDS = 240;
const REPORT_EVERY_MS = 80;

const PRINTS_NOTHING = `the program prints nothing; it must read the field and print the count, and if it awaits its input, ${USE_THE_COMMAND}`;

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

function programOf(runtime: Runtime, { game, language, journal }: Judging, slackMs: () => number): Program {
  const replayed = journal.values();
  let solution: ReturnType<Runtime["load"]> | undefined;
  let shortLimitMs = Infinity;
  const runLive = (input: string): Run => {
    const run = (solution ??= loaded(runtime));
    const limitMs = Math.min(shortLimitMs, LIMIT_MS + slackMs() + input.length * LIMIT_MS_A_CELL[language]);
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

async function judge(judging: Judging): Promise<FromRunner> {
  const { game, first, seed, longest } = judging;
  const runtime = python ? pythonRuntime(await python, judging) : javascriptRuntime(judging);
  let slackMs = game === "mines" ? STARTING_LIMIT_MS : 0;
  const program = programOf(runtime, judging, () => slackMs);
  if (game === "snakes") return { report: snakes.judge(program, { first, seed, onProgress }), isThinned: false };

  const { output, exception, timedOut, milliseconds } = program.run("?");
  if (!output.trim() && exception === null) throw new Unjudged(PRINTS_NOTHING);
  // The first run also warms the language up, so a second tells the time.
  const startingMs = timedOut ? 0 : Math.min(milliseconds, program.run("?").milliseconds);
  slackMs = 3 * startingMs;
  const count = Math.min(Math.max(Math.floor(TESTING_MS / startingMs), FEWEST_FIELDS), MOST_FIELDS);
  const options = { first: first.filter(({ length }) => length <= longest), seed, count, maxSize: longest, onProgress };
  return { report: mines.judge(program, options), isThinned: count < MOST_FIELDS };
}

onmessage = ({ data }: MessageEvent<ToRunner>) => {
  if ("wasm" in data) {
    load(data.wasm);
    python = data.python && startPython(data.python);
    return;
  }
  judge(data).then(send, (error: unknown) => {
    // Python does not survive the end of the browser's own stack.
    const isFatalDepth = data.game === "mines" && data.longest > SHALLOW_CELLS && isStackOverflow(error);
    if (error instanceof TooDeep || isFatalDepth) send({ isTooDeep: true });
    else if (error instanceof Unjudged) send({ refusal: error.message, isSound: true });
    else send({ refusal: `the browser could not run this (${String(error)}); ${USE_THE_COMMAND}`, isSound: false });
  });
};
