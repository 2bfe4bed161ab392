import { type Limits, within } from "../host.js";
import { type Note, toNotes } from "../messages.js";
import * as native from "../native/native.js";
import * as results from "../results/mines.js";
import { Position } from "./position.js";

/** A canvas's `ImageData`, or the same from any decoder: four bytes a pixel, by rows from the top. */
export interface Pixels extends native.PictureSize {
  data: Uint8Array | Uint8ClampedArray;
}

/** A Minesweeper board that was found in a picture. */
export interface Screenshot extends results.Screenshot {
  /** What was read, and what was assumed or is in doubt. */
  notes: Note[];
}

/** Finds and reads the board in a picture. It throws if there is none. */
export function readScreenshot(pixels: Pixels, options: native.ScreenshotOptions & Limits = {}): Screenshot {
  const { data, width, height } = pixels;
  checkScreenshotSize(pixels);
  const [shot, notes] = within(options, (others) => native.readScreenshot(bytesOf(data), { width, height }, others));
  return { ...results.toScreenshot(shot, (saved) => Position.fromJSON(saved)), notes: toNotes(notes) };
}

/**
 * A copy of `pixels`, which `shot` was read from, with a tick on each safe cell, a cross on each certain mine that has
 * no flag, and a frame round `cell`.
 */
export function markScreenshot(
  { data, width, height }: Pixels,
  { position, bounds }: Pick<Screenshot, "position" | "bounds">,
  options: { cell?: native.Cell | null } & Limits = {},
): Pixels & { data: Uint8ClampedArray<ArrayBuffer> } {
  const marked = within(options, ({ cell }) =>
    native.markScreenshot(bytesOf(data), JSON.stringify(position), { width, bounds, cell: cell ?? undefined }),
  );
  return { data: new Uint8ClampedArray(marked), width, height };
}

const bytesOf = (data: Pixels["data"]): Uint8Array => new Uint8Array(data.buffer, data.byteOffset, data.byteLength);

/** Throws past 50 million pixels. Call it with the size in a file's header, before decoding. */
export function checkScreenshotSize({ width, height }: native.PictureSize): void {
  native.checkScreenshotSize({ width, height });
}
