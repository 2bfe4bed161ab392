// The text that a view works on.

import type { Note } from "boardmath/slim";

import { type Remark, remarks } from "./messages.ts";

/** An input as the command would read it, and which of its boards or positions is on show. */
export interface Source {
  text: string;
  index: number;
}

export interface Reading {
  /** How many boards or positions the input holds. */
  items: number;
  notes: Remark[];
}

export function reading(items: unknown[], notes: Note[]): Reading {
  return { items: items.length, notes: remarks(notes) };
}

/** A reader gives at least one item. */
export function shownIndex(source: Source, items: unknown[]): number {
  return Math.min(source.index, items.length - 1);
}

export function shown<T>(source: Source, items: T[]): T {
  return items[shownIndex(source, items)] as T;
}
