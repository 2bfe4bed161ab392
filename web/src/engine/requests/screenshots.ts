// The requests that read a picture of a game.

import { type Limits, mines } from "boardmath/slim";

import { remarks } from "./messages.ts";

/** An unsure cell of the picture, and its likeliest tile. */
export interface UnsureCell {
  cell: mines.Cell;
  symbol: string;
}

/** What a picture shows beyond the text of its position. */
export interface ScreenshotDetails {
  /** The board's size in the picture, in cells. */
  columns: number;
  rows: number;
  /** The notes tell how this total was found. */
  total?: number | null;
  notes: string[];
  doubts: UnsureCell[];
}

/** The page shows these things itself, so that they go once they are mended. */
const PASSING_NOTES = ["from_picture", "unsure", "cut_off", "total_needed", "clues_conflict"];
/** Edits wait for the reading, and it cannot be cancelled. */
const TIMEOUT_MS = 20_000;

export const checkPictureSize = (size: { width: number; height: number }): void => mines.checkScreenshotSize(size);

export function readPicture(
  pixels: mines.Pixels,
  limits: Limits,
): { text: string; bounds: mines.Screenshot["bounds"]; seen: ScreenshotDetails } {
  const shot = mines.readScreenshot(pixels, { ...limits, timeoutMs: TIMEOUT_MS });
  const { position, seen, unsure, bounds } = shot;
  const notes = remarks(shot.notes.filter(({ code }) => !PASSING_NOTES.includes(code))).map(({ message }) => message);
  const doubts = unsure.map((cell) => ({ cell, symbol: seen.rows[cell[0]]?.[cell[1]] ?? "?" }));
  return {
    text: String(position),
    bounds,
    seen: { columns: seen.width, rows: seen.height, total: position.mines, notes, doubts },
  };
}

/** Earlier versions of the page kept the cut sides here, and gave the text a line of covered cells on each. */
export interface OlderDetails extends ScreenshotDetails {
  cutSides: readonly mines.Side[];
}

/** The text that such a version kept, as one that states its own cut sides and unsure cells. */
export function restatePicture({ text, seen }: { text: string; seen: OlderDetails }): string {
  const { cutSides, rows, columns, doubts } = seen;
  const [padded, ...others] = mines.read(text).positions;
  const added = (side: mines.Side): number => Number(cutSides.includes(side));
  const [top, left] = [added("top"), added("left")];
  const fits = padded?.height === top + rows + added("bottom") && padded.width === left + columns + added("right");
  if (!fits || others.length > 0) return text;
  const kept = padded.rows.slice(top, top + rows).map((row) => row.slice(left, left + columns));
  const unsure = doubts
    .filter(({ cell: [row, column] }) => kept[row]?.[column] === "?")
    .map(({ cell: [row, column] }) => [row + 1, column + 1]);
  const total = cutSides.length > 0 ? null : padded.mines;
  return String(mines.Position.fromJSON({ rows: kept, mines: total, unsure }).withCut(cutSides));
}
