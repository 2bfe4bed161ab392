// Tiles outside a board, and the key to a board's marks.

import type { ComponentChildren, VNode } from "preact";

import type { Odds } from "../engine/requests/positions.ts";
import { lookOf } from "./looks.ts";

export const SYMBOLS = Array.from("?012345678*F");

export function Tile({ symbol, kind = "" }: { symbol: string; kind?: string }): VNode {
  return <span class={`tile ${lookOf(symbol).kind} ${kind}`}>{/\d/.test(symbol) && symbol}</span>;
}

/** The classes of a tile, and what it means. */
export type Entry = readonly [kind: string, meaning: string];

export const UNAVOIDABLE: Entry = [
  "covered unavoidable",
  "a 50/50 that no move can settle, so guessing now loses nothing",
];

export const ODDS_KEY: Entry[] = [
  ["covered risky", "chance of a mine"],
  ["covered safe", "safe"],
  ["covered mined", "certain mine"],
  ["covered flag wrong", "wrong flag"],
];

/** It goes below a board, which would otherwise move when it comes. */
export function UnavoidableKey({ odds }: { odds: Odds | undefined }): VNode | null {
  return odds?.unavoidable.length ? <Key entries={[UNAVOIDABLE]} /> : null;
}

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
