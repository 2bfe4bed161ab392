// Which tab a text belongs in.

import { BoardmathError, mines, snakes } from "boardmath/slim";

type TextTabName = "snakes" | "analyse";

export function isReadable(text: string): boolean {
  return [() => new mines.Replay(text), () => mines.read(text), () => snakes.read(text)].some(
    (read) => !refusalOf(read),
  );
}

/** It is the preferred one, unless only another can read it. */
export function tabFor({ text, preferred }: { text: string; preferred: TextTabName }): TextTabName | "review" {
  if (!refusalOf(() => new mines.Replay(text))) return "review";
  if (preferred === "analyse") {
    const isBoard = refusalOf(() => mines.read(text)) && !refusalOf(() => snakes.read(text));
    return isBoard ? "snakes" : "analyse";
  }
  const refusal = refusalOf(() => snakes.read(text));
  if (!refusal || refusal.code === "ambiguous" || refusalOf(() => mines.read(text))) return "snakes";
  // Small numbers alone are more likely a board with a mistake than a position with nothing covered.
  return mines.read(text).positions.some(({ rows }) => /[?F]/.test(rows.join(""))) ? "analyse" : "snakes";
}

function refusalOf(read: () => unknown): BoardmathError | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof BoardmathError) return error;
    throw error;
  }
}
