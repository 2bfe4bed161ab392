// Test cases, and judging a function on them, for either game.

import { list } from "./convert.js";
import { type Limits, within } from "./host.js";
import * as native from "./native/native.js";
import { type Case, type Report, toCase, toReport } from "./results/testing.js";
import { type Seeded, seedOrRandom } from "./values.js";

export type CaseOptions = native.CaseOptions & Seeded & Limits;

export function casesOf(problem: native.Problem, options: CaseOptions): Case[] {
  return within(options, ({ seed, ...others }) => list(native.cases(problem, others, seedOrRandom(seed)), toCase));
}

/** A value that a solution logs. Showing it must not throw, which would count against the solution. */
function shown(value: unknown): string {
  try {
    if (typeof value !== "object") return String(value as string);
    return JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value);
  } catch {
    return "[object]";
  }
}

export function judgeOn(problem: native.Problem, solve: (input: string) => unknown, options: CaseOptions): Report {
  const run = (input: string): native.RunData => {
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
    return { output, printed, exception, milliseconds: performance.now() - started };
  };
  return within(options, ({ seed, ...others }) => toReport(native.judge(problem, others, seedOrRandom(seed), { run })));
}
