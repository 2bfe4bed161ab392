import assert from "node:assert/strict";
import { test } from "node:test";

import { snakes } from "boardmath";

import { answers, command } from "./command.js";

const MATRIX = [
  [-1, -1, -1],
  [-1, 9, 8],
  [-1, 8, 9],
];

test("a board is the same in every form", () => {
  const game = new snakes.Game(MATRIX);
  const text = `board = ${JSON.stringify(MATRIX)}`;
  const forms = [
    text,
    Buffer.from(`\ufeff${text}`, "utf16le"),
    MATRIX.map((row) => Int32Array.from(row)),
    game,
    game.toJSON(),
  ];
  for (const form of forms) assert.deepEqual(new snakes.Game(form).toJSON(), game.toJSON());
  assert.deepEqual(
    new snakes.Game(new Map(game.jumps), { squares: 9, start: 1 }).with({ columns: 3 }).toJSON(),
    game.toJSON(),
  );
  assert.deepEqual(game.rows()[0], [7, 8, 9]);
  assert.equal(snakes.read(`${text}\n${text}`).games.length, 2);
  assert.throws(() => new snakes.Game(`${text}\n${text}`), { code: "several_items" });
});

test("the fewest rolls are the answers of the command's cases", () => {
  const cases = snakes.cases({ seed: 4, count: 60 });
  assert.deepEqual(cases, answers("snakes cases --seed 4 --count 60"));
  for (const { input, answer } of cases)
    assert.equal(String(new snakes.Game(JSON.parse(input), { format: "matrix" }).fewestRolls() ?? -1), answer);
});

test("a route, figures, tables and pictures are the command's", () => {
  const game = new snakes.Game("classic", { overshoot: "bounce", die: "1,1,1,1,1,2.5", rollAgain: true });
  const rules = "classic --overshoot bounce --die 1,1,1,1,1,2.5 --roll-again";
  assert.deepEqual(game.solve().route, answers(`snakes solve ${rules}`)[0].route);

  const [expected] = answers(`snakes stats ${rules} --players 4 --exact --distribution --detail`);
  const stats = game.stats({ players: 4, exact: true, distribution: true, detail: true });
  for (const key of ["min", "mean", "sd", "median", "mode", "traps", "pmf"])
    assert.deepEqual(stats[key], expected[key]);
  assert.deepEqual([stats.race.mean, stats.race.pmf], [expected.race.mean, expected.race.pmf]);
  assert.ok(game.toChartSvg({ players: 4 }).includes(`Half end by round ${stats.race.median}`));
  assert.deepEqual(stats.seatOdds, expected.seat_odds);
  assert.equal(`${stats.meanExact.numerator}/${stats.meanExact.denominator}`, expected.mean_exact);
  assert.equal(stats.detail.jumps[3].meanChange, expected.detail.jumps[3].mean_change);
  assert.equal(game.toCsv("jumps"), command(`snakes stats ${rules} --csv jumps`));
  assert.equal(game.toSvg({ route: true }).trim(), command(`snakes draw ${rules} --show route`).trim());
});

test("a design is the command's", () => {
  const { game, isOnTarget } = snakes.design({ mean: 20, squares: 36, seed: 2n ** 63n, overshoot: "win" });
  const expected = command(`snakes design --mean 20 --squares 36 --seed ${2n ** 63n} --overshoot win`);
  assert.deepEqual([game.toJSON(), isOnTarget], [JSON.parse(expected), true]);
  const timed = snakes.design({ minutes: 5, players: 3, secondsPerTurn: 8, squares: 36, seed: 3 });
  const order = "snakes design --minutes 5 --players 3 --seconds-per-turn 8 --squares 36 --seed 3";
  assert.deepEqual([timed.game.toJSON(), timed.minutes.toFixed(1)], [JSON.parse(command(order)), "5.0"]);
});

test("edits give a new game", () => {
  const game = new snakes.Game("classic");
  const edited = game
    .withoutJump(4)
    .withJump(5, 60)
    .withJumpEndMoved(60, 59)
    .with({ title: null, squares: 60, enterOn: 6 });
  assert.deepEqual([edited.jumpTouching(4), edited.jumpTouching(59), edited.title], [null, [5, 59], null]);
  assert.ok(edited.jumps.flat().every((square) => square <= 60));
  assert.deepEqual(edited.with({ enterOn: null }).rules, game.rules);
  assert.deepEqual([game.play(0, 4), game.play(99, 2)], [{ roll: 4, land: 4, to: 14 }, null]);
});

test("judge passes a right function and shrinks a wrong one", () => {
  const right = (board) => new snakes.Game(board, { format: "matrix" }).fewestRolls() ?? -1;
  assert.equal(snakes.judge(right, { seed: 1 }).failure, null);
  const { input, verdict, expected } = snakes.judge((board) => right(board.reverse()), { seed: 1 }).failure;
  assert.ok(JSON.parse(input).length <= 6);
  assert.deepEqual([verdict, expected], ["wrong", String(right(JSON.parse(input)))]);
});

test("judge keeps what is logged apart, and describes the failures", () => {
  const { log } = console;
  const oneTooMany = (board) => {
    console.log("sides", new Set([board.length]));
    return (new snakes.Game(board, { format: "matrix" }).fewestRolls() ?? -2) + 1;
  };
  const { printed, observed } = snakes.judge(oneTooMany, { seed: 1 }).failure;
  assert.deepEqual([printed, console.log], ["sides [2]\n", log]);
  assert.ok(observed.includes("when its answer is wrong, it is always 1 too high"), observed);
});

test("judge takes a program that it starts afresh, runs the given inputs first, and passes on what that throws", () => {
  const first = "[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]";
  const inputs = [];
  let calls = 0;
  const program = {
    freshStart: "each_batch",
    start: () => void (calls = 0),
    run(input) {
      inputs.push(input);
      const output = String(calls++ ? 0 : (new snakes.Game(input, { format: "matrix" }).fewestRolls() ?? -1));
      return { output, printed: "", exception: null, timedOut: false, milliseconds: 0 };
    },
  };
  const { after, likelyCause } = snakes.judge(program, { seed: 1, count: 20, first: [first] }).failure;
  assert.deepEqual([inputs[0], after], [first, [first]]);
  assert.match(likelyCause, /state is left over/);
  assert.throws(() => snakes.judge({ ...program, run: () => assert.fail("mine") }, { count: 20 }), /mine/);
});

test("a die that may be faces or weights is refused, but a stored one is weights", () => {
  const refusal = { code: "ambiguous", setting: "die", message: /`die: "1:2:3"` for .*, or `faces: \[1,2,3\]` for/ };
  assert.throws(() => new snakes.Game("classic", { die: "1,2,3" }), refusal);
  const stored = new snakes.Game('{"squares":9,"jumps":[],"rules":{"die":"1,2,3"}}');
  assert.equal(stored.rules.die, "1:2:3");
  assert.equal(stored.with({ ...stored.rules, chain: true }).toJSON().rules.die, "1,2,3");
});
