// The library's plain values as JavaScript's own, from their JSON. The generated `results/` call these.

import type { Cell } from "./native/native.js";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Its shape is the schema that `results/` came from.
export type Json = any;

/** A fraction in lowest terms. */
export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

export function cell([row, column]: Cell): Cell {
  return [row - 1, column - 1];
}

export function fraction(text: string): Fraction {
  const slash = text.indexOf("/");
  return { numerator: BigInt(text.slice(0, slash)), denominator: BigInt(text.slice(slash + 1)) };
}

export function quantiles(turns: Record<string, number | null>): [number, number | null][] {
  return Object.entries(turns).map(([chance, turn]) => [Number(chance), turn]);
}

export function totals({ from, to }: { from: number; to: number }): [number, number] {
  return [from, to];
}

export function optional<T>(json: unknown, convert: (item: Json) => T): T | null {
  return json === null ? null : convert(json);
}

export function list<T>(json: unknown, convert: (item: Json) => T): T[] {
  return (json as unknown[]).map((item) => convert(item));
}
