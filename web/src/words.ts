// Small pieces of English.

import { make } from "./dom.ts";
import type { Cell } from "./engine/protocol.ts";

export const grouped = (count: number | bigint): string => count.toLocaleString("en");
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
export const named = ([row, column]: Cell): string => `[${row},${column}]`;

/** One of the engine's messages, with a capital and a full stop. */
export const sentence = (message: string): string => `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;

export function decimal(value: number | null): string {
  if (value === null) return "–";
  return Math.abs(value) < 1e7 ? value.toFixed(2) : value.toExponential(3);
}

/** The number with this logarithm, to three digits. */
export function scientific(log10: number): (string | Node)[] {
  const [leading = "", carry = ""] = (10 ** (log10 % 1)).toExponential(2).split("e");
  return [`≈ ${leading} × 10`, make("sup", {}, String(Math.floor(log10) + Number(carry)))];
}
