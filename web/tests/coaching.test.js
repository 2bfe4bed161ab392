// Advice on several games, and the tab for practice.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  PHONE,
  answer,
  cell,
  drop,
  eventually,
  idle,
  marked,
  open,
  recall,
  released,
  reload,
  reopened,
  shows,
  visit,
} from "./browser.js";

const FILE = readFileSync(new URL("../../examples/game.rawvf", import.meta.url));

/** The page adds one to its seed for each new puzzle. */
const puzzle = (pattern, seed) => answer(`mines practice --pattern ${pattern} --count 1 --seed ${seed}`);

const cellsWith = ({ rows }, symbol) =>
  rows.flatMap((row, down) => [...row].flatMap((each, across) => (each === symbol ? [[down + 1, across + 1]] : [])));

/** Waits for the board to show a puzzle, in which a known mine is a flag. */
function showsPuzzle(page, { rows }) {
  const read = (lines) =>
    lines.map((line) => {
      const labels = [...line.querySelectorAll("[role=gridcell]")].map(({ ariaLabel }) => ariaLabel);
      return labels.map((label) => /clue (\d)/.exec(label)?.[1] ?? (/ flag/.test(label) ? "*" : "?")).join("");
    });
  return eventually(() => page.$$eval("#puzzle [role=row]", read), rows);
}

test("a wrong tap shows a layout that fits, the steps follow, and the puzzle comes back after closing", async (t) => {
  let page = await open(t, "#practice?pattern=1-1&seed=3/", PHONE);
  const first = puzzle("1-1", 3);
  await showsPuzzle(page, first);
  const wrong = cellsWith(first, "?").find((spot) => !first.safe.some((safe) => String(safe) === String(spot)));
  await cell(page, wrong).tap();
  await shows(page, "#puzzle-verdict", /^No, .* can be a mine/);
  await eventually(async () => (await marked(page, "supposed")).some((spot) => String(spot) === String(wrong)), true);
  const mines = [...(await marked(page, "supposed")), ...cellsWith(first, "*")];
  for (const number of "012345678") {
    for (const [row, column] of cellsWith(first, number)) {
      const around = mines.filter((mine) => Math.abs(mine[0] - row) <= 1 && Math.abs(mine[1] - column) <= 1);
      assert.equal(around.length, Number(number));
    }
  }

  await page.tap("#show-me");
  await shows(page, "#puzzle-steps .step", first.steps[0].text);
  await cell(page, first.safe[0]).tap();
  await shows(page, "#puzzle-verdict", /^Yes, .* will come back/);
  await eventually(() => marked(page, "safe"), first.safe);

  page = await reopened(page, "#practice/");
  await shows(page, 'dt:text-is("1-1") + dd', "0 of 1");
  for (let other = 0; other <= 3; other++) await page.tap("#next-puzzle");
  await shows(page, "#puzzle-kind", "Once more");
  await showsPuzzle(page, { rows: first.rows.map((row) => [...row].reverse().join("")) });
});

test("three right taps lead to the next pattern, and a tip is no miss", async (t) => {
  const page = await open(t, "#practice?seed=1/");
  for (const seed of [1, 2, 3]) {
    const easy = puzzle("single", seed);
    await showsPuzzle(page, easy);
    await page.click("#puzzle-tip");
    await eventually(async () => (await marked(page, "proof")).length > 0, true);
    await cell(page, easy.safe.at(-1)).click();
    await shows(page, 'dt:text-is("One clue") + dd', `${seed} of ${seed}`);
    await page.click("#next-puzzle");
  }
  await showsPuzzle(page, puzzle("1-1", 4));
});

test("advice on dropped replays and a game played here points to a move, which one tap practises", async (t) => {
  const page = await open(t, "#play?seed=7/");
  for (const [spot, button] of [[[5, 5]], [[3, 1], "right"], [[4, 1]]]) {
    await cell(page, spot).click({ button });
    await idle(page);
  }
  await drop(page, { "<b>a.rawvf": FILE, "b.rawvf": [...FILE, 10], "cut.evf": [4, 0, 0, 8] });
  await shows(page, "#coaching h2", "Advice from 3 games");
  await shows(page, "#left-out", /cut\.evf: .*breaks off/);
  await reload(page);
  await shows(page, "#totals", /Lost 1 to a wrong flag and 2 to bad luck/);

  await shows(page, "#advice-list li", /^You missed a single clue 3 times, which lost 1 game/);
  await page
    .getByRole("button", { name: /^Your game of .*, move 3$/ })
    .first()
    .click();
  await shows(page, "#move-verdict", /^Move 3 of 3/);

  const [{ move }] = answer("mines review --summary", FILE).advice;
  await page.selectOption("#own-games", "<b>a.rawvf");
  await shows(page, "#move-verdict", /^Move 14 of 14/);
  await page.click("#last-guess");
  await shows(page, "#move-verdict", new RegExp(`^Move ${move} of 14`));
  await page.click("#practise-move");
  await shows(page, "#puzzle-source", `From <b>a.rawvf, move ${move}.`);
  await showsPuzzle(page, answer("mines practice --count 1 --from -", FILE));

  await visit(page, "review");
  await page.click("#forget-opened");
  await eventually(() => page.isHidden("#coaching"), true);
});

test("progress, a missed puzzle and the player's games come back as they were kept", async (t) => {
  const page = await open(t, "#play/");
  const kept = JSON.parse(released("page-state-9.json"));
  await page.evaluate((kept) => Object.assign(localStorage, kept), kept.localStorage);
  await recall(page, kept.sessionStorage);
  await visit(page, "practice");
  await shows(page, 'dt:text-is("One clue") + dd', "1 of 2");
  await shows(page, "#puzzle-verdict", /^No, /);
  await shows(page, "#puzzles-waiting", /still to come: 1/);
  await visit(page, "review");
  await shows(page, "#coaching h2", "Advice from 2 games");
  await page.click("#practise-all");
  await shows(page, "#puzzle-kind", "Your own");
});
