import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { mines } from "boardmath";
import { PNG } from "pngjs";

import { ROOT, answers } from "./command.js";

const file = readFileSync(`${ROOT}/examples/screenshot.png`);
const pixels = PNG.sync.read(file);

test("a screenshot is read as the command reads it", () => {
  const [expected] = answers("mines read", file);
  const { position, unsure, consistent, notes } = mines.readScreenshot(pixels);
  assert.deepEqual([position.rows, position.mines, unsure, consistent], [expected.rows, expected.mines, [], true]);
  assert.deepEqual(
    notes.map(({ code }) => code),
    ["from_picture", "assumed"],
  );
  assert.equal(mines.readScreenshot(pixels, { mines: 30 }).position.mines, 30);
});

test("a board that is cut off goes on, and its hint is a cell of the picture", () => {
  const [, top, , height] = mines.readScreenshot(pixels).bounds;
  const kept = Math.round(top + (height * 6.5) / 9);
  const data = pixels.data.subarray(0, 4 * pixels.width * kept);
  const { position, seen, unseen, cutSides } = mines.readScreenshot({ data, width: pixels.width, height: kept });
  assert.deepEqual([cutSides, seen.height, position.height, position.mines], [["bottom"], 6, 7, null]);
  assert.deepEqual(
    unseen,
    Array.from({ length: 16 }, (_, column) => [6, column]),
  );
  assert.ok(position.hint({ avoid: unseen }).cell[0] < 6);
});

test("pixels that show no board, do not match their size or are too many are refused", () => {
  const data = new Uint8ClampedArray(4 * 90 * 90);
  assert.throws(() => mines.readScreenshot({ data, width: 90, height: 90 }), { code: "no_data" });
  assert.throws(() => mines.readScreenshot({ data, width: 90, height: 91 }), { code: "bad_shape" });
  assert.throws(() => mines.checkScreenshotSize({ width: 8000, height: 7000 }), { code: "too_large" });
});
