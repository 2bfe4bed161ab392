import assert from "node:assert/strict";
import { test } from "node:test";

import {
  answer,
  cell,
  command,
  eventually,
  holds,
  idle,
  linked,
  marked,
  open,
  released,
  shows,
  visit,
} from "./browser.js";

const START = [5, 5];
const SEEDED = "mines generate beginner --seed 7 --start 5,5";
const cellsOf = (rows, symbol) =>
  rows.flatMap((row, r) => [...row].flatMap((tile, c) => (tile === symbol ? [[r + 1, c + 1]] : [])));
const mines = cellsOf(answer(SEEDED).rows, "*");

async function start(t, choose = async () => {}) {
  const page = await open(t);
  await visit(page, "play");
  await page.fill("#game-seed", "7");
  await choose(page);
  await idle(page);
  return page;
}

async function move(page, spot, options) {
  const before = await page.innerHTML("#game");
  await cell(page, spot).click(options);
  await eventually(
    async () =>
      (await page.innerHTML("#game")).replaceAll(/tabindex="[-\d]+"/g, "") !==
      before.replaceAll(/tabindex="[-\d]+"/g, ""),
    true,
  );
  await idle(page);
}

test("a seeded no-guess board is the command's, and its safe cells win it", async (t) => {
  const page = await start(t);
  await move(page, START);
  assert.equal(await linked(page), command(`${SEEDED} --to position`).trim());
  await page.click("#must-guess");
  await shows(page, "#advice", "No, a safe move exists.");
  assert.deepEqual(await marked(page, "covered:is(.safe, .risky, .move)"), []);
  await page.check("#show-odds");
  await eventually(() => marked(page, "safe"), answer("mines odds", await linked(page)).safe);
  while ((await page.textContent("#game-status")) !== "You won!") await move(page, (await marked(page, "safe"))[0]);
  assert.deepEqual(await marked(page, "flag"), mines);
});

test("flags go on by right click, key and tap mode, and a chord opens around them", async (t) => {
  const page = await start(t);
  await move(page, START);
  await move(page, mines[0], { button: "right" });
  await cell(page, mines[1]).press("f");
  await page.check("[name=tap][value=flag]");
  for (const mine of mines.slice(2)) await cell(page, mine).click();
  await shows(page, "#mines-left", "0");
  const touches = (a, b) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
  const covered = await marked(page, "covered:not(.flag)");
  const clue = (await marked(page, "clue")).find((clue) => covered.some((spot) => touches(clue, spot)));
  await move(page, clue);
  assert.deepEqual(
    (await marked(page, "covered:not(.flag)")).filter((spot) => touches(clue, spot)),
    [],
  );
});

test("a loss to a certain mine proves that mine, and can be undone after a reload", async (t) => {
  const page = await start(t);
  await move(page, START);
  const position = await linked(page);
  await move(page, mines[0]);
  await page.reload();
  await shows(page, "#game-kind", /seed 7 and a first click at \[5,5\]/);
  await shows(page, "#advice", /^The cell \[1,5\] was certainly a mine\. A safe move existed\..*so \[1,5\] is a mine/);
  assert.deepEqual([await marked(page, "exploded"), await marked(page, "move")], [[mines[0]], [mines[0]]]);
  await page.click("#undo");
  await eventually(() => marked(page, "mine"), []);
  await page.click("#to-analysis");
  await holds(page, "#position-text", position);
  await page.goBack();
  await page.waitForSelector("#game .first");
});

test("an ordinary custom board can force a guess, and a loss then says so", async (t) => {
  const page = await start(t, async (page) => {
    await page.uncheck("#no-guess");
    await page.selectOption("#game-size", "custom");
    for (const [field, value] of Object.entries({ width: "2", height: "2", mines: "2" }))
      await page.fill(`#game-${field}`, value);
  });
  await eventually(() => page.locator("#game [role=gridcell]").count(), 4);
  await move(page, [1, 1]);
  await page.click("#must-guess");
  await shows(page, "#advice", "Yes, you must guess.");
  await move(page, [1, 2]);
  if ((await page.textContent("#game-status")) === "You won!") {
    await page.click("#undo");
    await shows(page, "#game-status", "In play");
    await move(page, [2, 1]);
  }
  await shows(page, "#advice", /^No safe move existed, so this was bad luck\./);
});

test("a chord on a wrong flag is blamed on that flag", async (t) => {
  const page = await start(t);
  await move(page, START);
  await move(page, [3, 1], { button: "right" });
  await move(page, [4, 1]);
  await shows(page, "#advice", /^A safe move existed\. The wrong flag at \[3,1\] made \[3,2\] look safe\./);
  await page.reload();
  await shows(page, "#game-status", "Mine at [3,2]");
  assert.deepEqual(await marked(page, "wrong"), [[3, 1]]);
});

for (const version of [1, 2]) {
  test(`a game that version ${version} of the page kept across a reload goes on`, async (t) => {
    const kept = released(`page-state-${version}.json`);
    const page = await open(t);
    await page.evaluate((state) => history.replaceState(state, ""), JSON.parse(kept));
    await page.reload();
    await eventually(() => linked(page), /^9x9x10\n.{9}\n.{9}\n1F10011/);
    await shows(page, "#mines-left", "9");
    await move(page, [2, 1]);
    await page.reload();
    await eventually(() => linked(page), /^9x9x10\n.{9}\n1\?1112.{3}\n1F10011/);
  });
}

test("mines that do not fit are refused", async (t) => {
  const page = await start(t);
  await page.selectOption("#game-size", "custom");
  await page.fill("#game-mines", "144");
  await cell(page, [1, 1]).click();
  await idle(page);
  assert.match((await page.locator(".problem").allTextContents()).join(""), /^The mines do not fit[^.]*\.$/);
});

test("a typed seed is used at once, and a game survives a reload on another tab", async (t) => {
  const page = await open(t);
  await visit(page, "play");
  await page.selectOption("#game-size", "expert");
  await page.fill("#game-seed", "x");
  await shows(page, "#new-game .problem", /^“Seed” cannot be/);
  await page.fill("#game-seed", "3");
  await idle(page);
  await move(page, START);
  await visit(page, "snakes");
  await page.reload();
  await visit(page, "play");
  await eventually(() => linked(page), command("mines generate expert --seed 3 --start 5,5 --to position").trim());
  assert.equal(await page.inputValue("#game-size"), "expert");
});

test("changing the form leaves the game alone, and Undo brings back one that was given up", async (t) => {
  const page = await start(t);
  await move(page, START);
  const position = await linked(page);
  await page.selectOption("#game-size", "expert");
  await page.uncheck("#no-guess");
  assert.equal(await linked(page), position);
  await page.click("#restart");
  await eventually(() => page.locator("#game .covered").count(), 480);
  await page.click("#undo");
  await eventually(() => linked(page), position);
});

test("the middle button, or left and right together, only chord; a held F flags once; and Undo leaves the odds", async (t) => {
  const page = await start(t);
  await move(page, START);
  await page.check("#show-odds");
  await cell(page, [3, 2]).focus();
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("f");
  await page.keyboard.up("f");
  const flagged = await linked(page);
  assert.deepEqual(await marked(page, "flag"), [[3, 2]]);
  const both = async (spot) => {
    await cell(page, spot).hover();
    for (const act of ["down", "up"]) for (const button of ["left", "right"]) await page.mouse[act]({ button });
  };
  await both([9, 9]);
  assert.equal(await linked(page), flagged);
  for (const chord of [both, (spot) => cell(page, spot).click({ button: "middle" })]) {
    await chord([4, 1]);
    assert.match(await linked(page), /\n1F10011/);
    await page.click("#undo");
    assert.equal(await linked(page), flagged);
  }
  await page.click("#undo");
  await eventually(() => marked(page, "flag"), []);
  assert.match(await page.textContent("#game .risky"), /^\d+%$/);
  assert.match(await page.textContent(".stage .key"), /chance of a mine/);
});
