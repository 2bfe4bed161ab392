// Errors, notes, limits, memory and the manual's examples.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { BoardmathError, mines, snakes } from "boardmath";

const hopeless = (limits) => new mines.Generator("100x100x3", { logic: "full" }).generate({ seed: 1, ...limits });

test("an error has its kind, its place and the package's own names", () => {
  assert.throws(() => new mines.Position("???\n?a?"), {
    kind: "input",
    code: "unknown_symbol",
    line: 2,
    column: 2,
    message: /`legend`/,
  });
  assert.throws(
    () =>
      new snakes.Game([
        [-1, -1],
        [-1, 99],
      ]),
    { line: null, message: /^at `99/ },
  );
  assert.throws(() => new mines.Position("1??/???", { mines: 6 }).odds(), { kind: "impossible", totals: [[1, 3]] });
  assert.throws(() => new mines.Position("8?/??").odds(), { cells: [[0, 0]] });
  assert.throws(
    () => new snakes.Game("[[1,2],[3,4]]"),
    (error) => error.remedyNaming((setting, value) => `${setting}=${value}`) === "add format=matrix or format=jumps",
  );
  const [note] = new snakes.Game("4 -> 14").notes;
  assert.deepEqual([note.code, note.isWarning, note.message.includes("`squares`")], ["assumed", false, true]);
});

test("several settings are named in the order of the sentence", () => {
  assert.throws(
    () => snakes.design({ mean: 20, squares: 30, ladders: 8, snakes: 8 }),
    (error) => {
      assert.match(error.message, /; give fewer `ladders` and `snakes`, or more `squares`$/);
      assert.equal(
        error.remedyNaming((setting) => setting.toUpperCase()),
        "give fewer LADDERS and SNAKES, or more SQUARES",
      );
      return error.setting === "ladders";
    },
  );
  const [note] = new snakes.Game("4 -> 14").notes;
  assert.equal(
    note.messageNaming((setting) => `\`${setting}\``),
    note.message,
  );
});

test("a bad argument is refused, and never rounded or ignored", () => {
  const position = new mines.Position("1??/???");
  const calls = [
    ...[null, undefined, [], [[]], [[1, 10], [10]], [[1, 266]], [[1, 10.5]]].map(
      (grid) => () => new mines.Position(grid),
    ),
    ...[-1, 1.5, NaN, "two"].map((total) => () => new mines.Position("??", { mines: total })),
    ...[[0, -1], [0.5, 1], [2, 0], [0], undefined].map((cell) => () => position.hintFor(cell)),
    () => new mines.Position("??", { mine: 1 }),
    () => position.count({ modulus: 1 }),
    () => position.withTile([0, 0], 9),
    () => mines.Position.fromJSON({}),
    () => new mines.Game("*."),
    () => new mines.Player({ width: 1e10, height: 1e10, mines: 1 }),
    () => new mines.Player("beginner").see([0, 0], 256),
    () => new snakes.Game("classic", { dice: 6 }),
    () => new snakes.Game("classic").play(2 ** 32 + 1, 3),
    () => snakes.design({ mean: NaN }),
  ];
  for (const call of calls) assert.throws(call, BoardmathError, String(call));
});

test("long work stops at its limits, or when its watcher throws", () => {
  assert.throws(() => hopeless({ timeoutMs: 50 }), { kind: "limit", code: "timed_out", message: /raise `timeoutMs`$/ });
  assert.throws(() => new mines.Position("?".repeat(1e5), { mines: 5e4 }).count({ memory: 1000 }), { kind: "limit" });
  const enough = new Error("enough");
  const onProgress = () => {
    throw enough;
  };
  assert.throws(() => hopeless({ onProgress }), enough);
  assert.equal(new mines.Position("?01???").count(), 4n);
});

test("a loop that never yields does not pile up memory", () => {
  const text = "?".repeat(20_000);
  const before = process.memoryUsage().external;
  for (let round = 0; round < 5000; round++) {
    new mines.Position(text).odds();
    assert.throws(() => new mines.Position(`${text}a`));
  }
  assert.ok(process.memoryUsage().external - before < 80e6);
});

test("each line of the manual gives the value in its comment", async () => {
  for (const name of ["README.md", "javascript.md"]) {
    const code = Array.from(readFileSync(name, "utf8").matchAll(/```js\n(.*?)```/gs), ([, block]) => block).join("");
    const checked = code.replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, code);
    writeFileSync(`${name}.js`, `import assert from "node:assert/strict";\n${checked}`);
    await import(`../${name}.js`);
  }
});
