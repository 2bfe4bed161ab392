// The example screenshot, changed on a canvas, and the ways to give it to the page.

import { readFileSync } from "node:fs";

export const FILE = readFileSync(new URL("../../examples/screenshot.png", import.meta.url));
/** A cell that holds a 2, from 1. */
export const HIDDEN = [3, 4];
/** In pixels. */
const BOARD = { left: 21, top: 90, cell: 30 };

/** With a mouse pointer on each `hidden` cell, and cut off after `rows` or set on a `screen`. */
export async function edited(page, changes) {
  const draw = async ([bytes, { left, top, cell }, { hidden = [], rows, screen }]) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(...(screen ?? [bitmap.width, rows ? top + rows * cell : bitmap.height]));
    const pen = canvas.getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.translate(Math.round((canvas.width - bitmap.width) / 2), screen ? 200 : 0);
    pen.drawImage(bitmap, 0, 0);
    for (const [row, column] of hidden) {
      const pointer = new Path2D(`M${left + (column - 0.85) * cell} ${top + (row - 0.9) * cell} v25 l8 -7 h15 z`);
      pen.fill(pointer);
      pen.stroke(pointer);
    }
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  };
  return Buffer.from(await page.evaluate(draw, [[...FILE], BOARD, changes]));
}

export const pick = (page, buffer, mimeType = "image/png") =>
  page.setInputFiles('[accept="image/*"]', { name: "shot", mimeType, buffer });

export function drop(page, buffer) {
  const send = (bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], "shot.png", { type: "image/png" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  return page.evaluate(send, [...buffer]);
}

export function copy(page, buffer) {
  const write = (bytes) => {
    const picture = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  };
  return page.evaluate(write, [...buffer]);
}
