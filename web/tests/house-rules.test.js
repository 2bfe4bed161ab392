import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE,
  answer,
  eventually,
  holds,
  link,
  linked,
  middleOf,
  open,
  recall,
  released,
  saved,
  shows,
  square,
  touch,
  visit,
} from "./browser.js";

const BOARD = '{"squares":30,"jumps":[[3,22],[27,5]]}';

const token = (page, seat) => page.getByRole("button", { name: new RegExp(`^Token ${seat},`) });

async function seatsAgree(page, flags) {
  const { seat_odds } = answer(`snakes stats ${flags}`.trim(), await linked(page));
  const seats = seat_odds.map((odds) => `${(100 * odds).toFixed(2)}%`);
  await eventually(() => page.locator("#seats b").allTextContents(), seats);
}

test("house rules reach the figures, and a saved board keeps them and its players", async (t) => {
  const page = await open(t, link("snakes", BOARD));
  await page.click("#rare-rules summary");
  await page.selectOption("#third-again", "back");
  await shows(page, "#settings-problem", /no third roll.*“Roll again”/);
  for (const id of ["#roll-again", "#bump"]) await page.check(id);
  await page.fill("#faces", "0 1 2 3");
  await page.fill("#miss", "7, 12");
  await page.fill("#enter-on", "1,3");
  await page.fill("#players", "7");
  await shows(page, "#players-problem", /players would fit.*“Land on a token”\.$/);
  await page.fill("#players", "2");
  await shows(page, "#caption", /rolling 1 or 3.*0, 1, 2 and 3.*where the turn began.*7 or 12.*another token/);
  await seatsAgree(page, "--players 2");

  const file = await saved(page, "#save-board");
  await page.fill("#players", "");
  await page.fill("#board-text", file);
  await seatsAgree(page, "");
  await holds(page, "#miss", "7, 12");
  assert.equal(await page.getAttribute("#players", "placeholder"), "2");
});

test("tokens are moved by mouse and by keyboard, and tell who is winning", async (t) => {
  const page = await open(t, link("snakes", BOARD));
  await page.check("#show-tokens");
  const target = await middleOf(square(page, 3));
  await token(page, 1).hover();
  await page.mouse.down();
  await page.mouse.move(target.x, target.y, { steps: 2 });
  await page.mouse.up();
  await holds(page, "#at", "22, 0");
  await token(page, 2).press("Enter");
  await square(page, 24).press("Enter");
  await holds(page, "#at", "22, 24");
  await seatsAgree(page, "--at 22,24");
  assert.equal(await linked(page), BOARD);
  await page.fill("#at", "3 30 5");
  await shows(page, "#players-problem", /already won.*“Tokens on”/);
});

test("a finger drags a token that the page kept across a reload", async (t) => {
  const page = await open(t, "#play/", PHONE);
  await recall(page, JSON.parse(released("page-state-8.json")));
  await visit(page, "snakes");
  await holds(page, "#at", "10, 15");
  const to = await middleOf(square(page, 13));
  await touch(page, [[await middleOf(token(page, 1))], [to]]);
  await holds(page, "#at", "13, 15");
  await shows(page, "#winning", /^Chances of winning: [\d.]+% for token 1, [\d.]+% for token 2\.$/);
});
