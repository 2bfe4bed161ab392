// Test cases, and judging a function on them, for either game.

import { list } from "./convert.js";
import { type Limits, interruptible, within } from "./host.js";
import * as native from "./native/native.js";
import { type Case, type Report, toCase, toReport } from "./results/testing.js";
import { type Seeded, seedOrRandom } from "./values.js";

export type CaseOptions = native.CaseOptions & Seeded & Limits;

export interface JudgeOptions extends CaseOptions {
  /** Inputs to run before the others, such as that of the last failure. */
  first?: string[];
}

export type Run = native.Run;

/** A solution that you run yourself, so that it can be started afresh or stopped. If a method throws, so does `judge`. */
export interface Program {
  freshStart: native.FreshStart;
  /** Begins a batch of runs. Each may be stopped after `shortLimitMs`, if given, and that is never reported. */
  start(shortLimitMs?: number): void;
  /** Runs it on the text of one input. */
  run(input: string): Run;
}

/** Stands in for the runs after an interruption, whose report is thrown away. */
const NOT_RUN: Run = { output: "", printed: "", exception: "", timedOut: false, milliseconds: 0 };

export function casesOf(problem: native.Problem, options: CaseOptions): Case[] {
  return within(options, ({ seed, ...others }) => list(native.cases(problem, others, seedOrRandom(seed)), toCase));
}

/** A value that a solution logs. Showing it must not throw, which would count against the solution. */
function shown(value: unknown): string {
  try {
    const plain = value instanceof Set || value instanceof Map ? [...value] : value;
    return typeof plain === "object" ? JSON.stringify(plain) : String(value);
  } catch {
    return "[object]";
  }
}

/** A function in this process, with what it logs kept apart from its answer. */
function programOf(solve: (input: string) => unknown): Program {
  const run = (input: string): Run => {
    const started = performance.now();
    const { log } = console;
    let printed = "";
    let output = "";
    let exception = null;
    console.log = (...values: unknown[]): void => {
      printed += `${values.map(shown).join(" ")}\n`;
    };
    try {
      output = String(solve(input));
    } catch (error) {
      exception = error instanceof Error ? String(error) : "it threw something that is not an Error";
    } finally {
      console.log = log;
    }
    return { output, printed, exception, timedOut: false, milliseconds: performance.now() - started };
  };
  return { freshStart: "never", start: () => undefined, run };
}

export function judgeOn(
  problem: native.Problem,
  solution: Program | ((input: string) => unknown),
  options: JudgeOptions,
): Report {
  const program = typeof solution === "function" ? programOf(solution) : solution;
  return within(options, ({ seed, first = [], ...others }) => {
    const callbacks = {
      start: (shortLimitMs?: number) => interruptible(() => program.start(shortLimitMs)),
      run: (input: string) => interruptible(() => program.run(input)) ?? NOT_RUN,
    };
    return toReport(native.judge(problem, others, seedOrRandom(seed), first, program.freshStart, callbacks));
  });
}
