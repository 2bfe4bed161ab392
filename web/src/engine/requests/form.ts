// Numbers as people type them into the page's fields. Each `label` is the field's.

import { Refusal } from "./messages.ts";

const LARGEST_WHOLE = 2n ** 32n - 1n;
const LARGEST_SEED = 2n ** 64n - 1n;

export function whole(label: string, text: string): number {
  return Number(wholeUpTo(LARGEST_WHOLE, label, text));
}

export function wholeOrEmpty(label: string, text: string): number | null {
  return text.trim() ? whole(label, text) : null;
}

/** A list with commas or spaces between its numbers. It may be empty. */
export function wholes(label: string, text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((number) => whole(label, number));
}

/** The seed that was typed, or else a fresh one. */
export function seed(text: string): bigint {
  return text.trim()
    ? wholeUpTo(LARGEST_SEED, "Seed", text)
    : BigInt(crypto.getRandomValues(new Uint32Array(1)).join(""));
}

export function decimal(label: string, text: string): number {
  const number = Number(digits(/^(\d+\.?\d*|\.\d+)$/, label, text));
  if (number > Number.MAX_SAFE_INTEGER) throw tooLarge(label, text);
  return number;
}

function wholeUpTo(largest: bigint, label: string, text: string): bigint {
  const number = BigInt(digits(/^\+?\d+$/, label, text));
  if (number > largest) throw tooLarge(label, text);
  return number;
}

function tooLarge(label: string, text: string): Refusal {
  return new Refusal(`“${label}” cannot be \`${text}\`; give a smaller number`);
}

function digits(pattern: RegExp, label: string, text: string): string {
  if (!text.trim()) throw new Refusal(`“${label}” is empty; give a number`);
  if (!pattern.test(text.trim())) throw new Refusal(`“${label}” cannot be \`${text}\`; give a number in plain digits`);
  return text.trim();
}
