import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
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
  const crop = { data, width: pixels.width, height: kept };
  const { position } = mines.readScreenshot(crop);
  assert.deepEqual([position.cutSides, position.height, position.mines], [["bottom"], 6, null]);
  assert.deepEqual(new mines.Position(String(position)).toJSON(), position.toJSON());
  assert.ok(position.hint().cell[0] < 6);
  assert.deepEqual([position.odds().hasChances, position.odds().chances[0][15]], [false, null]);
  for (const weighted of [
    position.withDensity(0.2),
    mines.readScreenshot(crop, { density: "20%" }).position,
    new mines.Position([...position.rows], { cut: ["bottom"], density: "1/5" }),
  ]) {
    assert.deepEqual([weighted.density, weighted.odds().chances[0][15], weighted.hint().density], [0.2, 0.2, 0.2]);
  }
  assert.throws(() => mines.readScreenshot(crop, { mines: 26 }), { code: "cut_off" });
  const whole = mines.readScreenshot(crop, { mines: 26, cut: "none" }).position;
  assert.deepEqual(whole.toJSON(), position.withCut([]).withMines(26).toJSON());
  assert.deepEqual(whole.withUnknownMines().withCut(["bottom"]).toJSON(), position.toJSON());
});

test("marks are the command's", () => {
  const path = `${mkdtempSync(`${tmpdir()}/boardmath-`)}/marked.png`;
  answers(`mines hint --mark ${path}`, file);
  const shot = mines.readScreenshot(pixels);
  const { data } = mines.markScreenshot(pixels, shot, { cell: shot.position.hint().cell });
  assert.ok(PNG.sync.read(readFileSync(path)).data.equals(Buffer.from(data)));
  rmSync(dirname(path), { recursive: true });
});

test("pixels that show no board, do not match their size or are too many are refused", () => {
  const data = new Uint8ClampedArray(4 * 90 * 90);
  assert.throws(() => mines.readScreenshot({ data, width: 90, height: 90 }), { code: "no_data" });
  assert.throws(() => mines.readScreenshot({ data, width: 90, height: 91 }), { code: "bad_shape" });
  assert.throws(() => mines.checkScreenshotSize({ width: 8000, height: 7000 }), { code: "too_large" });
});
