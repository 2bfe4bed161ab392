// Small pieces of English.

import type { mines } from "boardmath/slim";

export const grouped = (count: number | bigint): string => count.toLocaleString("en");
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
/** People count from 1. */
export const named = ([row, column]: mines.Cell): string => `[${row + 1},${column + 1}]`;
export const moveNamed = ({ file, game, move }: mines.GameMove): string =>
  `${file}${game === null ? "" : `, game ${game}`}, move ${move}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** One of the engine's messages, with a capital and a full stop. */
export const sentence = (message: string): string => `${capitalised(message)}.`;

export function decimal(value: number | null | undefined): string {
  if (value === null || value === undefined) return "–";
  return Math.abs(value) < 1e7 ? value.toFixed(2) : value.toExponential(3);
}
