// What the judge needs of a language.

import type { Run } from "boardmath/slim";

export type Outcome = Pick<Run, "output" | "printed" | "exception"> & {
  /** Whether it ran out of the browser's stack, which is far smaller than a judge's. */
  isTooDeep?: boolean;
};

export interface Runtime {
  /** Loads the code afresh, and gives the way to run it on an input. */
  load(): (input: string) => Outcome;
  /** Runs `work`, and gives null if it had to be stopped. A runtime without this is stopped from outside. */
  within?<T>(limitMs: number, work: () => T): T | null;
}

/** Why some code cannot be judged here, through no fault of its answers. */
export class Unjudged extends Error {}

export const USE_THE_COMMAND = "judge it with the boardmath command";

export const isStackOverflow = (error: unknown): boolean => /call stack|too much recursion/.test(String(error));
