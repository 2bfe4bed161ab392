// Tiles outside a board, and the key to a board's marks.

import type { ComponentChildren, VNode } from "preact";

import { lookOf } from "./looks.ts";

export const SYMBOLS = Array.from("?012345678*F");

export function Tile({ symbol, kind = "" }: { symbol: string; kind?: string }): VNode {
  return <span class={`tile ${lookOf(symbol).kind} ${kind}`}>{/\d/.test(symbol) && symbol}</span>;
}

/** The classes of a tile, and what it means. */
export type Entry = readonly [kind: string, meaning: string];

export const ODDS_KEY: Entry[] = [
  ["covered risky", "chance of a mine"],
  ["covered safe", "safe"],
  ["covered mined", "certain mine"],
  ["covered flag wrong", "wrong flag"],
];

export function Key({ entries, children }: { entries: Entry[]; children?: ComponentChildren }): VNode {
  return (
    <ul class="key quiet" aria-label="Key">
      {entries.map(([kind, meaning]) => (
        <li>
          <span class={`tile ${kind}`}>{kind.includes("risky") && "33%"}</span> {meaning}
        </li>
      ))}
      {children}
    </ul>
  );
}
