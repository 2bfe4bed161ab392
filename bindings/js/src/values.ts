// Callers' values on their way to the WebAssembly half, and back.

import { toJson } from "./host.js";
import { BoardmathError } from "./messages.js";

/** Text, the bytes of a file, or arrays and objects as JSON would hold them. */
export type Source = string | Uint8Array | ArrayBuffer | object;

/** Options of every call that draws at random. */
export interface Seeded {
  /** The same seed gives the same result within one version. By default one is drawn. */
  seed?: number | bigint;
}

/** Lets a constructor take a value that has already been checked. */
export class Made<T> {
  constructor(readonly value: T) {}
}

const encoder = new TextEncoder();

/** Runs `reader` on the bytes of `source`. */
export function readFrom<T>(source: Source, reader: (bytes: Uint8Array) => T): T {
  if (typeof source === "string") return reader(encoder.encode(source));
  if (source instanceof Uint8Array || source instanceof ArrayBuffer) return reader(new Uint8Array(source));
  try {
    return reader(encoder.encode(toJson(source)));
  } catch (error) {
    throw error instanceof BoardmathError ? error.withExcerpt() : error;
  }
}

/** The text of a saved value, whether or not it has been through `JSON.parse`. */
export function savedText(json: string | object): string {
  return typeof json === "string" ? json : toJson(json);
}

export function seedOrRandom(seed: Seeded["seed"]): number | bigint {
  return seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** `items` are rows of `width`, laid end to end. */
export function toRows<Item, Value>(items: ArrayLike<Item>, width: number, convert: (item: Item) => Value): Value[][] {
  const rows = [];
  for (let start = 0; start < items.length; start += width) {
    const row = new Array<Value>(width);
    for (let column = 0; column < width; column++) row[column] = convert(items[start + column] as Item);
    rows.push(row);
  }
  return rows;
}

/** For a reader that has refused any input with more or fewer. */
export function only<T>(items: T[]): T {
  return items[0] as T;
}
