// Small pieces of English.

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
