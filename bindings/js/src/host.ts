// What the WebAssembly half asks of JavaScript, and the limits that it works under.

import { BoardmathError, type ErrorData } from "./messages.js";

/** How far some long work has come. */
export interface Progress {
  /** What is being done, in a word or two for people to read. */
  stage: string;
  /** How much of this stage is done, from 0 to 1. */
  fraction: number;
}

/** Options of every call that can take long. */
export interface Limits {
  /** By default there is no timeout. */
  timeoutMs?: number;
  /** The most bytes for tables and big numbers. The default is 1 GiB. */
  memory?: number;
  /** Is called about once a millisecond during long work. If it throws, so does the call. */
  onProgress?: (progress: Progress) => void;
}

interface Call {
  timeoutMs: number;
  deadline: number;
  memory?: number;
  onProgress?: Limits["onProgress"];
  interruption?: { thrown: unknown };
}

let current: Call = { timeoutMs: Infinity, deadline: Infinity };

/** Runs `work` under the limits among `options`, and gives it the other options. */
export function within<Options extends Limits, Result>(
  options: Options,
  work: (others: Omit<Options, keyof Limits>) => Result,
): Result {
  const { timeoutMs = Infinity, memory, onProgress, ...others } = options;
  if (!(timeoutMs >= 0 && (memory ?? 0) >= 0)) throw new RangeError("timeoutMs and memory must be numbers from 0 up");
  const outer = current;
  const call: Call = (current = { timeoutMs, deadline: performance.now() + timeoutMs, memory, onProgress });
  try {
    const result = work(others);
    if (!call.interruption) return result;
  } catch (error) {
    if (!call.interruption) throw error;
  } finally {
    current = outer;
  }
  throw call.interruption.thrown;
}

export function memoryLimit(): number | undefined {
  return current.memory;
}

export function timeLimit(): number {
  return current.timeoutMs;
}

/**
 * Runs the caller's `code` for the WebAssembly. An exception must not pass through that, which would then not free its
 * tables, so it is kept until the call has stopped.
 */
export function interruptible<T>(code: () => T): T | undefined {
  const call = current;
  try {
    return call.interruption ? undefined : code();
  } catch (thrown) {
    call.interruption = { thrown };
    return undefined;
  }
}

export function mayGoOn(stage: string, fraction: number): boolean {
  interruptible(() => current.onProgress?.({ stage, fraction }));
  return !current.interruption && performance.now() < current.deadline;
}

export function toError(json: string): BoardmathError {
  return new BoardmathError(JSON.parse(json) as ErrorData);
}

/** JSON that loses nothing quietly: what it has no form for becomes a string, which is then refused. */
export function toJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_, item: unknown) => {
    if (typeof item === "bigint" || (typeof item === "number" && !Number.isFinite(item))) return String(item);
    if (item instanceof Map) return Object.fromEntries(item) as unknown;
    return ArrayBuffer.isView(item) ? Array.from(item as Int8Array) : item;
  });
}
