// The screenshot that a position was read from.

import type { ScreenshotDetails } from "../engine/requests/screenshots.ts";
import type { Field } from "../engine/requests/shown.ts";

export interface Picture extends ScreenshotDetails {
  /** The board alone, as a data URL. It comes first, so that Undo's patches leave it out. */
  address: string;
}

export const matches = ({ columns, rows }: ScreenshotDetails, { width, height }: Field): boolean =>
  columns === width && rows === height;
