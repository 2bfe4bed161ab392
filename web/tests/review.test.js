import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  PHONE,
  answer,
  cell,
  command,
  drop,
  eventually,
  idle,
  linked,
  marked,
  middleOf,
  open,
  recall,
  released,
  reload,
  saved,
  shows,
  touch,
  visit,
} from "./browser.js";

const FILE = readFileSync(new URL("../../examples/game.rawvf", import.meta.url));
const REVIEW = answer("mines review", FILE);
const [NEEDLESS] = REVIEW.guesses;

const summary = (page) => page.locator("#review-summary p").allTextContents();
const summaryOf = (file) => command("mines review", file).split("\n\n")[0].trim().split("\n");

test("a dropped replay opens at the move that lost it, and keys step to the guess before", async (t) => {
  const page = await open(t);
  await drop(page, { "game.txt": FILE });
  await shows(page, "#move-verdict", /^Move 14 of 14, at 9.96 s. Forced guess at \[7,1\]/);
  assert.deepEqual(await summary(page), summaryOf(FILE));
  assert.deepEqual(await page.$$eval("#guess-marks i", (marks) => marks.map(({ className }) => className)), [
    "guess-mark needless",
    "guess-mark fatal",
  ]);

  await page.keyboard.press("Shift+ArrowLeft");
  await shows(page, "#move-reason", NEEDLESS.hint.reason);
  const position = await linked(page);
  assert.equal(position, command(`mines review --at ${NEEDLESS.move}`, FILE).split("\n\n")[0]);
  assert.deepEqual(
    [await marked(page, "played"), await marked(page, "move"), await marked(page, "safe")],
    [NEEDLESS.cells, [NEEDLESS.best], answer("mines odds", position).safe],
  );
  await page.click("#move-steps");
  await shows(page, "#review-advice .step", NEEDLESS.hint.steps[0].text);

  await page.keyboard.press("ArrowLeft");
  await shows(page, "#move-verdict", /Chord \[4,2\]: safe/);
  assert.match(await page.textContent("#move-reason"), /safe/);
  await reload(page);
  await shows(page, "#move-verdict", /^Move 5 of 14/);
  await cell(page, [8, 1]).click();
  await shows(page, "#review-advice", /^About \[8,1\]/);
});

test("a finger steps through a replay on a phone", async (t) => {
  const page = await open(t, "#review/", PHONE);
  await page.setInputFiles("#replay-picker", { name: "game.rawvf", mimeType: "text/plain", buffer: FILE });
  await shows(page, "#move-verdict", /^Move 14/);
  await page.tap("#next-move");
  await shows(page, "#move-verdict", /^The end of the game/);
  assert.deepEqual(await marked(page, "exploded"), [REVIEW.exploded]);
  await touch(page, [[await middleOf(page.locator("#move-slider"))]]);
  await shows(page, "#move-verdict", /^Move 8 /);
  await page.locator("#guesses button").first().tap();
  await shows(page, "#move-verdict", /Needless guess/);
});

test("a damaged replay is refused with its offset, and the last one stays", async (t) => {
  const page = await open(t);
  await drop(page, { "game.rawvf": FILE });
  await shows(page, "#replay-name", "game.rawvf");
  await drop(page, { "cut.evf": [4, 0, 0, 8] });
  await shows(page, "#complaint", /^cut.evf did not open: .*EVF replay breaks off at offset 4/);
  assert.equal(await page.textContent("#replay-name"), "game.rawvf");
});

/** An EVF 0.1 file of the row `..*.*`, with a click in each of `columns`. */
function evf(columns, mode = 0) {
  const clicks = columns.flatMap((column) => [2, 3].flatMap((code) => [code, 0, 0, column, 0, 16 * column, 0, 0]));
  return [1, 0, 1, 5, 0, 2, 16, 0, mode, ...Array(12).fill(0), 0x28, ...clicks, 255];
}

test("each game of a file can be chosen, also past one that is refused, and a certain mine is proved", async (t) => {
  const STRICT_NO_GUESS = 6;
  const games = [evf([0, 2], STRICT_NO_GUESS), evf([0, 3]), evf([0, 2])];
  const page = await open(t);
  await drop(page, { "games.evfs": [0, 0, 0, ...games.flatMap((game) => [0, 0, 0, 0, game.length, ...game])] });
  await shows(page, "#review-problem", /which clues the player saw/);
  await page.selectOption("#replay-game", "Game 2 of 3");
  await shows(page, "#review-summary", /^Won/);
  await page.selectOption("#replay-game", "Game 3 of 3");
  await shows(page, "#move-reason", /\[1,3\] is a mine/);
  await reload(page);
  await shows(page, "#review-summary", /^Lost to a certain mine/);
  assert.equal(await page.inputValue("#replay-game"), "2");
  await drop(page, { "game.rawvf": FILE });
  await eventually(() => page.isHidden("#replay-game"), true);
});

test("a game that ends offers its review, and saves as a replay that the command reviews alike", async (t) => {
  const page = await open(t, "#play?seed=7/");
  for (const [spot, button] of [[[5, 5]], [[3, 1], "right"], [[4, 1]]]) {
    assert.ok(await page.isHidden("#review-game"));
    await cell(page, spot).click({ button });
    await idle(page);
  }
  const replay = await saved(page, "#save-replay");
  assert.ok(answer("mines review", replay).time > 0);
  await page.click("#review-game");
  await eventually(() => summary(page), summaryOf(replay));
  assert.match((await summary(page))[0], /^Lost to a wrong flag/);
});

test("a review and a timed game that the page kept across a reload come back", async (t) => {
  const page = await open(t, "#play/");
  await recall(page, JSON.parse(released("page-state-5.json")));
  await visit(page, "review");
  await shows(page, "#move-verdict", /^Move 6 of 14/);
  await visit(page, "play");
  await page.click("#review-game");
  await shows(page, "#review-summary", /^Lost to a wrong flag after [\d.]+ s/);
});

test("a won replay opens at its start, its marks can be tapped, and the arrows step on after a click on a cell", async (t) => {
  const page = await open(t, "#review/");
  await drop(page, { "won.evf": evf([0, 3]) });
  await shows(page, "#move-verdict", /^Move 2 of 2/);
  await drop(page, { "game.rawvf": FILE });
  await shows(page, ".timeline .key", /needless guess.*lost the game/);
  await page.locator("#guess-marks span").first().click();
  await shows(page, "#move-verdict", new RegExp(`^Move ${NEEDLESS.move} of`));
  await cell(page, [8, 1]).click();
  await page.keyboard.press("ArrowRight");
  await shows(page, "#move-verdict", new RegExp(`^Move ${NEEDLESS.move + 1} of`));
});

test("a cancelled review can be started again", async (t) => {
  const page = await open(t, "#review/");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.ask === "review") Worker.prototype.postMessage = post;
      else post.call(this, message);
    };
  });
  await drop(page, { "game.rawvf": FILE });
  await page.click("#cancel");
  await page.click(".retry");
  await shows(page, "#move-verdict", /^Move 14 of 14/);
});
