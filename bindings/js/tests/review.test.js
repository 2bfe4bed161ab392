import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { mines } from "boardmath";

import { ROOT, answers } from "./command.js";

const file = readFileSync(`${ROOT}/examples/game.rawvf`);
const fromOne = ([row, column]) => [row + 1, column + 1];

test("a replay is reviewed as the command reviews it", () => {
  const [expected] = answers("mines review --moves", file);
  const replay = new mines.Replay(file, { name: "game.rawvf" });
  const review = replay.review();
  for (const [key, value] of Object.entries(expected)) {
    if (key === "file" || typeof value === "object") continue;
    assert.equal(review[key.replaceAll(/_(.)/g, (_, letter) => letter.toUpperCase())], value, key);
  }
  assert.deepEqual(
    review.guesses.map(({ index, risk, best, hint }) => [index + 1, risk, fromOne(best), hint.reason]),
    expected.guesses.map(({ move, risk, best, hint }) => [move, risk, best, hint.reason]),
  );
  assert.deepEqual(
    review.moves.map(({ verdict }) => verdict),
    expected.moves.map(({ verdict }) => verdict),
  );
  assert.deepEqual([review.loss.cause, replay.notes], ["bad_luck", []]);
  const [{ index, best }] = review.guesses;
  assert.deepEqual(replay.game.before(index).position.hint().cell, best);
});

test("a timed game has a speed, and is the same game as RAWVF", () => {
  const game = new mines.Game(new mines.Layout("..*\n..."));
  game.click([0, 0], { timeMs: 1000.4 });
  game.open([1, 2], { timeMs: 3500 });
  assert.deepEqual(game.moves[1], { action: "open", cell: [1, 2], timeMs: 3500 });
  const review = new mines.Replay(game).review();
  assert.deepEqual([review.won, review.time, review.survival], [true, 2.5, 0.5]);
  assert.deepEqual(new mines.Replay(game.toRawvf()).review(), review);
});

test("a damaged replay is refused with its place", () => {
  assert.throws(() => new mines.Replay(new Uint8Array([4, 0, 0, 8]), { name: "a.evf" }), /offset 4/);
  assert.throws(() => new mines.Replay(file.subarray(0, file.indexOf("4.220"))), { code: "missing", line: 30 });
});
