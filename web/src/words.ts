// Small pieces of English.

import type { mines } from "boardmath/slim";

import { make } from "./dom.ts";

export const grouped = (count: number | bigint): string => count.toLocaleString("en");
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
/** People count from 1. */
export const named = ([row, column]: mines.Cell): string => `[${row + 1},${column + 1}]`;

/** One of the engine's messages, with a capital and a full stop. */
export const sentence = (message: string): string => `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;

/** A message as nodes, with the text that it quotes as code. */
export function withCode(message: string): (string | Node)[] {
  return message.split(/`(.+?)`/).map((part, index) => (index % 2 === 1 ? make("code", {}, part) : part));
}

/** Puts one of the engine's messages in `where`, as a sentence, or else empties it. */
export function say(where: HTMLElement, message: string | null | undefined): void {
  where.replaceChildren(...(message ? withCode(sentence(message)) : []));
}

export function decimal(value: number | null): string {
  if (value === null) return "–";
  return Math.abs(value) < 1e7 ? value.toFixed(2) : value.toExponential(3);
}

/** The number with this logarithm, to three digits. */
export function scientific(log10: number): (string | Node)[] {
  const [leading = "", carry = ""] = (10 ** (log10 % 1)).toExponential(2).split("e");
  return [`≈ ${leading} × 10`, make("sup", {}, String(Math.floor(log10) + Number(carry)))];
}
