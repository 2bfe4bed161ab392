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
  /** On each of these sides the position has one more line of cells than the picture. */
  cutSides: mines.Screenshot["cutSides"];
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
  const { position, seen, unsure, cutSides, bounds } = shot;
  const notes = remarks(shot.notes.filter(({ code }) => !PASSING_NOTES.includes(code))).map(({ message }) => message);
  const doubts = unsure.map((cell) => ({ cell, symbol: seen.rows[cell[0]]?.[cell[1]] ?? "?" }));
  return { text: String(position), bounds, seen: { columns: seen.width, rows: seen.height, cutSides, notes, doubts } };
}
