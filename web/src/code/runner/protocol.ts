// What the page and the worker that runs a user's code say to each other.

import type { Progress, Report, Run } from "boardmath/slim";

import type { PageLanguage } from "../languages.ts";
import type { Game } from "../problems.ts";

/** A recursion through more cells than this may be right, and still not fit the browser's stack. */
export const SHALLOW_CELLS = 200;

export const NEVER_LOADS = "the code does not finish loading; take out any example that calls it";

export interface Submission {
  game: Game;
  language: PageLanguage;
  code: string;
  first: string[];
}

export interface Judging extends Submission {
  seed: number;
  /** The longest field to try. */
  longest: number;
  /** The runs so far, if an earlier worker had to be stopped. The judge asks for the same runs again, in that order. */
  journal: Run[];
}

export interface Judged {
  report: Report;
  /** Whether it had fewer tests than usual, for being slow to start. */
  isThinned: boolean;
  /** The longest field that could be tried. */
  longest: number;
}

/** Packed files, by their names. */
export type PythonFiles = Record<string, string>;

export type ToRunner = { wasm: ArrayBuffer; python: PythonFiles | undefined } | Judging;

export type FromRunner =
  | { progress: Progress }
  /** The user's code is about to have the thread, for a run or else to load. */
  | { limitMs: number; isLoading: boolean }
  | { ran: Run | null }
  | Omit<Judged, "longest">
  /** A worker that is not sound cannot be used again. */
  | { refusal: string; isSound: boolean }
  /** A long field took more stack than a browser has. */
  | { isTooDeep: true };

export const stopped = (limitMs: number): Run => ({
  output: "",
  printed: "",
  exception: `it was stopped after ${(limitMs / 1000).toFixed(1)} s`,
  timedOut: true,
  milliseconds: limitMs,
});
