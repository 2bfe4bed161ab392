// Every result and error has the command's fields, with the command's values.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { BoardmathError, mines, snakes } from "boardmath";
import { PNG } from "pngjs";

import { ROOT } from "./command.js";

const SHARED = JSON.parse(readFileSync("questions.json", "utf8"));
const ODDS_KEYS = { chances: "odds", fractions: "odds_exact" };
const classic = new snakes.Game("classic");
const position = (text, total) => new mines.Position(text, { mines: total });
const replays = () => [new mines.Replay(readFileSync("game.rawvf"), { name: "game.rawvf" })];

const CALLS = {
  route: () => classic.solve(),
  blockage: (text) => new snakes.Game(text, { squares: 9, start: 1, die: 2 }).solve(),
  stats: () => classic.stats(),
  "every figure": () => classic.stats({ players: 3, exact: true, distribution: true, detail: true }),
  "house rules": () =>
    classic
      .with({ faces: [0, 1, 2, 6], rollAgain: true, thirdAgain: "back", enterOn: [1, 6], miss: [7], bump: true })
      .stats({ at: [10, 15], secondsPerTurn: 5 }),
  "partial stats": () => classic.stats({ players: 3, distribution: true, work: 0 }),
  case: () => snakes.cases({ seed: 4, count: 1 })[0],
  report: () => snakes.judge(() => 1, { seed: 1, count: 150 }),
  explanation: (text) => position(text).explain({ modulus: 7 }),
  contradiction: (text) => position(text).explain(),
  odds: (text) => position(text, 2).odds({ exact: true }),
  supposition: (text) => position(text, 7).hint(),
  guess: (text) => position(text, 2).hint(),
  nudge: (text) => position(text).nudge(),
  puzzle: () => new mines.Generator("beginner").generate({ seed: 1 }),
  verdict: (text) => new mines.Layout(text).check([0, 0]),
  "win rate": () => new mines.Autoplay("beginner", { seed: 1 }).winRate(5),
  screenshot: () => mines.readScreenshot(PNG.sync.read(readFileSync("screenshot.png"))),
  review: () => new mines.Replay(readFileSync("game.rawvf")).review(),
  summary: () => mines.summarise(replays()),
  exercise: () => mines.practice({ pattern: "groups", count: 1, seed: 1 })[0],
  "own exercise": () => mines.practice({ replays: replays(), count: 1, seed: 1 })[0],
  "no exercise": () => mines.practice({ replays: replays(), pattern: "total" }),
  "50/50": (text) => position(text, 1).hint(),
  count: (text) => position(text, 2).hint(),
  "bad symbol": (text) => position(text),
  "bad replay": (text) => new mines.Replay(text),
  "conflicting clues": (text) => position(text).odds(),
  "wrong total": (text) => position(text, 6).odds(),
  "too few mines": (text) => position(text, 1).odds(),
  "too many mines": (text) => position(text, 588).odds(),
  "no such board": () => new mines.Generator("2x3x1", { start: [0, 0] }).generate(),
  memory: (text) => position(text, 150).odds({ memory: 1000 }),
  timeout: () => new mines.Generator("100x100x3", { logic: "full" }).generate({ seed: 1, timeoutMs: 50 }),
};

const isPair = (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
const keyOf = (name) => ODDS_KEYS[name] ?? name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** A value as the command writes it, where the two differ. */
function written(value, path) {
  if (value instanceof mines.Position) return value.rows;
  if (typeof value === "bigint") return String(value);
  if (value?.denominator) return `${value.numerator}/${value.denominator}`;
  if (value?.blocked) return { ...value, rolls: value.rolls ?? -1, route: value.route.length ? value.route : null };
  if (path.endsWith(".quantiles")) return Object.fromEntries(value);
  if (path.endsWith(".totals[]")) return { from: value[0], to: value[1] };
  const isCell = isPair(value) && !/\.(snakes\[\]|enter_on|at)$/.test(path);
  return isCell ? value.map((fromZero) => fromZero + 1) : value;
}

function assertSame(given, expected, path) {
  const value = written(given, path);
  if (value === null || typeof value !== "object" || isPair(value)) return assert.deepEqual(value, expected, path);
  if (Array.isArray(value)) {
    assert.equal(value.length, expected.length, path);
    return value.forEach((item, index) => assertSame(item, expected[index], `${path}[]`));
  }
  const fields = new Map(Object.entries(value).map(([name, field]) => [keyOf(name), field]));
  for (const key of Object.keys(expected))
    assert.ok(fields.has(key) || SHARED.only_in_the_command.includes(`${path}.${key}`), `${path}.${key}`);
  for (const [key, field] of fields) {
    // The command leaves out some keys that have nothing to say.
    const isEmpty = field === null || field === false || field.length === 0;
    if (key in expected) assertSame(field, expected[key], `${path}.${key}`);
    else assert.ok(isEmpty || SHARED.only_in_the_packages.includes(key), `${path}.${key}`);
  }
}

for (const [name, [words, input]] of Object.entries(SHARED.questions)) {
  test(`the answer is the command's: ${name}`, () => {
    const [game, verb, ...others] = words.split(" ");
    const ended = spawnSync(`${ROOT}/target/debug/boardmath`, [game, verb, "--json", "--quiet", ...others], { input });
    const expected = JSON.parse(String(ended.stdout) || String(ended.stderr));
    if (!expected.error) return assertSame(CALLS[name](input), expected, name);
    assert.throws(
      () => CALLS[name](input),
      (error) => {
        // Each front end has its own names for the settings in a message.
        const { name: className, ...fields } = { ...error, message: expected.error.message };
        assertSame(fields, expected.error, "error");
        return error instanceof BoardmathError && className === "BoardmathError";
      },
    );
  });
}
