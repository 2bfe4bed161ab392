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

export function judgeOn(problem: native.Problem, solve: (input: string) => unknown, options: CaseOptions): Report {
  const run = (input: string): native.RunData => {
    const started = performance.now();
    let output = "";
    let exception = null;
    try {
      output = String(solve(input));
    } catch (error) {
      exception = error instanceof Error ? String(error) : "it threw something that is not an Error";
    }
    return { output, exception, milliseconds: performance.now() - started };
  };
  return within(options, ({ seed, ...others }) => toReport(native.judge(problem, others, seedOrRandom(seed), { run })));
}
