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
  assert.deepEqual([review.loss.cause, review.conditions], ["bad_luck", expected.conditions]);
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

/** An EVF 0.1 file of a row of three cells, whose last is the mine, with one click in `column`. */
function evf(column) {
  const click = [2, 3].flatMap((code) => [code, 0, 0, 0, 0, 16 * column, 0, 0]);
  return [1, 0, 1, 3, 0, 1, 16, ...Array(14).fill(0), 0x20, ...click, 255];
}

test("a file of several games needs the index of one", () => {
  const games = new Uint8Array([0, 0, 0, ...[evf(0), evf(2)].flatMap((game) => [0, 0, 0, 0, game.length, ...game])]);
  assert.deepEqual([mines.Replay.count(games), mines.Replay.count(file)], [2, 1]);
  assert.deepEqual(
    [0, 1].map((index) => new mines.Replay(games, { index }).review().won),
    [true, false],
  );
  assert.throws(() => new mines.Replay(games), { code: "several_items" });
  assert.throws(() => new mines.Replay(games, { index: 2 }), { code: "bad_value" });
});

test("a loss to a certain mine has the proof of that mine", () => {
  const game = new mines.Game(new mines.Layout("..*.*"));
  game.open([0, 0]);
  game.open([0, 2]);
  const { loss, guesses } = new mines.Replay(game).review();
  for (const { mineProof } of [loss, guesses[0], game.judgeLoss()]) assert.deepEqual(mineProof.cell, [0, 2]);
});

test("advice names each game, and points to a move that makes a puzzle", () => {
  const replay = new mines.Replay(readFileSync("game.rawvf"));
  const { games, advice } = mines.summarise([replay, replay]);
  assert.deepEqual([games, advice[0].file], [2, "replay 1"]);
  const { pattern, position, safe } = replay.exercise(advice[0].move - 1);
  assert.deepEqual([pattern, safe], [advice[0].pattern, position.odds().safe]);
  assert.equal(replay.exercise(0), null);
  assert.throws(() => replay.exercise(99), { code: "bad_value" });
  assert.throws(() => mines.practice({ pattern: "1-3" }), { code: "bad_value" });
  assert.throws(() => mines.practice({ count: 1e4, timeoutMs: 20 }), { code: "timed_out" });
});
