import assert from "node:assert/strict";
import { test } from "node:test";

import { mines } from "boardmath";

import { answers, command } from "./command.js";

const fromOne = (cells) => cells.map(([row, column]) => [row + 1, column + 1]);

test("a position is the same in every form", () => {
  const numbers = [
    [1, 11, 10],
    [10, 10, 10],
  ];
  const position = new mines.Position("1F?/???", { mines: 2 });
  for (const form of [
    numbers,
    numbers.map((row) => Uint8Array.from(row)),
    ["1F?", "???"],
    [[..."1F?"], [..."???"]],
    position,
  ])
    assert.deepEqual(new mines.Position(form, { mines: 2 }).toJSON(), position.toJSON());
  assert.deepEqual([position.width, position.height, position.mines, position.toNumbers()], [3, 2, 2, numbers]);
  assert.equal(mines.read("1?\n??\n\n??", { grids: "several" }).positions.length, 2);
  assert.deepEqual(new mines.Position(numbers, { trustFlags: true }).rows, ["1*?", "???"]);
  assert.equal(String(position.withTile([0, 1], 2).withSize(2, 3).withMines(null)), "12\n??\n??");
  assert.equal(String(mines.Position.fromJSON(JSON.stringify(position))), String(position));
});

test("counts are exact", () => {
  assert.equal(new mines.Position("?".repeat(5000)).count(), 2n ** 5000n);
  assert.equal(new mines.Position("?".repeat(100)).count({ modulus: 2n ** 61n - 1n }), 2n ** 39n);
  const { count, marked, safe } = new mines.Position("0???1?").explain();
  assert.deepEqual([count, marked, safe], [4n, "0.AB1b", [[0, 1]]]);
});

test("odds and hints are the command's", () => {
  const series = new mines.Autoplay("intermediate", { seed: 5 });
  for (let game = 1; game <= 12; game++) {
    for (const { position: guess, cell } of series.guesses(game)) {
      // With one more cell open there is often a proof to compare.
      const tile = series.layout(game).rows[cell[0]][cell[1]];
      const position = tile === "*" ? guess : guess.withTile(cell, tile);

      const [expected] = answers("mines odds --exact", String(position));
      const odds = position.odds({ exact: true });
      assert.deepEqual(
        [odds.chances, fromOne(odds.safe), fromOne(odds.mined)],
        [expected.odds, expected.safe, expected.mined],
      );
      const written = odds.fractions.map((row) => row.map((one) => one && `${one.numerator}/${one.denominator}`));
      assert.deepEqual(written, expected.odds_exact);

      const [{ reason, cell: move, steps }] = answers("mines hint", String(position));
      const hint = position.hint();
      assert.deepEqual([hint.reason, hint.cell && fromOne([hint.cell])[0]], [reason, move]);
      assert.deepEqual(
        hint.steps.map((step) => fromOne(step.clues)),
        steps.map((step) => step.clues),
      );
      if (hint.cell) assert.equal(position.hintFor(hint.cell).guess, position.nudge().guess);
    }
  }
});

test("layouts are the command's", () => {
  const position = new mines.Position("?01???");
  assert.equal(mines.Layout.all(position).join("\n"), command("mines fill --all", "?01???").trim());
  const drawn = mines.Layout.fill(position, { count: 5, seed: 9 });
  assert.deepEqual(
    drawn.map((layout) => layout.toJSON()),
    answers("mines fill --count 5 --seed 9", "?01???"),
  );

  const generator = new mines.Generator({ width: 9, height: 9, mines: 12 }, { start: [2, 3], logic: "pairs" });
  const { layout, start } = generator.generate({ seed: 7, index: 1 });
  const expected = answers("mines generate 9x9x12 --start 3,4 --logic pairs --seed 7 --count 2")[1];
  assert.deepEqual(layout.rows, new mines.Layout(expected.rows).rows);
  assert.deepEqual(layout.check(start), { noGuess: true, logic: "pairs", stuck: null });
  for (const form of [layout.toNumbers(), layout.write("mbf", start).bytes])
    assert.deepEqual(new mines.Layout(form).rows, layout.rows);
  assert.deepEqual(mines.readLayouts(layout.write("tatham", start).text).layouts[0].start, [2, 3]);
});

test("a game is played, saved, judged and undone", () => {
  const played = new mines.Game(new mines.Layout("...\n..*"));
  assert.deepEqual(
    played.open([0, 0]).map(({ clue }) => clue),
    [0, 1, 0, 1],
  );
  assert.deepEqual([played.toggleFlag([0, 2]), played.open([0, 2]), played.click([0, 1])], [true, null, []]);
  const game = mines.Game.fromJSON(JSON.stringify(played));
  assert.deepEqual([game.outcome, game.exploded, game.judgeLoss().cause], ["lost", [1, 2], "bad_luck"]);
  assert.deepEqual(game.undo(), { action: "chord", cell: [0, 1], timeMs: null });
  assert.deepEqual([game.outcome, game.flagsLeft, game.position.rows], [null, 0, ["01F", "01?"]]);
});

test("a player wins the games that the command wins", () => {
  const series = new mines.Autoplay("8x8x13", { seed: 2, opening: "modern" });
  const expected = answers("mines autoplay 8x8x13 --opening modern --seed 2 --games 60 --each");
  for (const { game: number, won } of expected) {
    const game = new mines.Game(series.layout(number));
    const player = new mines.Player("8x8x13");
    for (let next = series.start; !game.outcome; next = player.bestGuess())
      for (const { cell, clue } of game.open(next)) player.see(cell, clue);
    assert.deepEqual([game.outcome === "won", series.play(number)], [won, won]);
  }
  assert.equal(series.winRate(60).wins, expected.filter(({ won }) => won).length);
});

test("judge reports an exception as a crash", () => {
  const solution = (field) => new mines.Position(field).count({ modulus: 1e9 + 7 }) / BigInt(!field.includes("2"));
  const { input, verdict, detail } = mines.judge(solution, { seed: 1, maxSize: 50 }).failure;
  assert.deepEqual([input, verdict, detail], ["2", "crashed", "RangeError: Division by zero"]);
});

test("odds and hints tell the total that they hold for, or that there is none", () => {
  for (const total of [2, null]) {
    const position = new mines.Position("1??/???").withMines(total);
    for (const answer of [position.odds(), position.hintFor([0, 2]), position.nudge()])
      assert.equal(answer.mines, total);
  }
});
