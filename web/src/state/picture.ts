// The screenshot that a position was read from, and where its cells are in that position.

import type { mines } from "boardmath/slim";

import type { PositionEdit } from "../engine/requests/positions.ts";
import type { ScreenshotDetails } from "../engine/requests/screenshots.ts";
import type { Field } from "../engine/requests/shown.ts";

export interface Picture extends ScreenshotDetails {
  /** The board alone, as a data URL. It comes first, so that Undo's patches leave it out. */
  address: string;
}

const added = ({ cutSides }: ScreenshotDetails, side: ScreenshotDetails["cutSides"][number]): number =>
  Number(cutSides.includes(side));

/** Where a cell of the picture is in the position. */
export const inPosition = (picture: ScreenshotDetails, [row, column]: mines.Cell): mines.Cell => [
  row + added(picture, "top"),
  column + added(picture, "left"),
];

export const inPicture = (picture: ScreenshotDetails, [row, column]: mines.Cell): mines.Cell => [
  row - added(picture, "top"),
  column - added(picture, "left"),
];

/** The position's width and height, until it is resized. */
function sizeOf(picture: ScreenshotDetails): [number, number] {
  const { columns, rows } = picture;
  return [
    columns + added(picture, "left") + added(picture, "right"),
    rows + added(picture, "top") + added(picture, "bottom"),
  ];
}

export const matches = (picture: ScreenshotDetails, { width, height }: Field): boolean =>
  String(sizeOf(picture)) === String([width, height]);

/** The cells of the position that stand for the board past the picture's edge. */
export function beyond(picture: ScreenshotDetails): mines.Cell[] {
  const [width, height] = sizeOf(picture);
  const all = Array.from({ length: width * height }, (_, at): mines.Cell => [Math.floor(at / width), at % width]);
  return all.filter((cell) => {
    const [row, column] = inPicture(picture, cell);
    return row < 0 || column < 0 || row >= picture.rows || column >= picture.columns;
  });
}

/** A cell that the user sets is no longer in doubt. */
export function afterEdit(picture: Picture, edit: PositionEdit): Picture | null {
  if ("clear" in edit) return null;
  if ("crop" in edit) return { ...picture, cutSides: [] };
  if ("settle" in edit) return picture;
  const set = String(inPicture(picture, "flag" in edit ? edit.flag : edit.paint.cell));
  return { ...picture, doubts: picture.doubts.filter(({ cell }) => String(cell) !== set) };
}
