// What is on the screen belongs to the input on the screen, and no slip loses work.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  answer,
  cell,
  eventually,
  holds,
  idle,
  link,
  linked,
  marked,
  open,
  pickExample,
  shows,
  square,
  stallEngine,
} from "./browser.js";
import { FILE, HIDDEN, edited, pick } from "./pictures.js";

const BOARD = '{"squares":30,"jumps":[[3,22]]}';

const figuresOnShow = (page) =>
  page.$$eval(".figure", (all) =>
    all
      .filter((each) => each.checkVisibility({ visibilityProperty: true }))
      .map((each) => each.textContent)
      .join(" "),
  );

test("no figure outlives its input, in the frame after a change or during slow work", async (t) => {
  for (const [hash, field, text] of [
    [link("mines", "?".repeat(100)), "#position-text", "?1?"],
    [link("mines", "3x2x1\n1??\n???"), "#total", "2"],
    [link("snakes", BOARD), "#board-text", "classic"],
    [link("snakes", BOARD), "#die", "4"],
    [link("snakes", BOARD), "#players", "4"],
  ]) {
    const page = await open(t, hash);
    assert.match(await figuresOnShow(page), /\d/);
    await page.evaluate(stallEngine);
    await page.fill(field, text);
    assert.doesNotMatch(await figuresOnShow(page), /\d/, field);
    await page.waitForTimeout(250);
    assert.doesNotMatch(await figuresOnShow(page), /\d/, field);
    assert.equal(await page.inputValue(field), text);
    await page.evaluate(() => window.resume());
    await eventually(() => figuresOnShow(page), /\d/);
  }
});

test("a slip in one rule leaves the later ones in force, and in the link", async (t) => {
  const page = await open(t, link("snakes", BOARD));
  await page.fill("#die", "2d");
  await page.selectOption("#overshoot", "bounce");
  await page.fill("#start", "1");
  const { rules } = JSON.parse(await linked(page));
  assert.deepEqual([rules.die, rules.overshoot, rules.start], ["6", "bounce", 1]);
  assert.deepEqual(await page.$$eval("[aria-invalid=true]", (all) => all.map(({ id }) => id)), ["die"]);
  await shows(page, "#mean", answer("snakes stats", await linked(page)).mean.toFixed(2));
});

test("only one press of Design designs, and its line follows the players and outlasts a title", async (t) => {
  const page = await open(t, link("snakes", BOARD));
  await page.fill("#target-length", "2");
  await page.press("#design-players", "Enter");
  assert.equal(await linked(page), BOARD);
  await page.dblclick("#design button");
  await shows(page, "#design-result", /^Made a board with a mean of 2.0 minutes, from seed \d+\.$/);
  const [seed] = /seed \d+/.exec(await page.textContent("#design-result"));
  await page.fill("#title", "Class 4B");
  await page.fill("#players", "3");
  await shows(page, "#design-result", `Made this board from ${seed}.`);
  for (let step = 0; step < 3; step++) await page.keyboard.press("Control+z");
  assert.equal(await linked(page), BOARD);
  await shows(page, "#design-result", "");
});

test("a race that may never end gives the chance that anyone wins", async (t) => {
  const trapped = '{"squares":9,"jumps":[[1,8],[4,2],[5,2]],"rules":{"die":"2"}}';
  const page = await open(t, `#snakes?players=3/${encodeURIComponent(trapped)}`);
  await shows(page, "#traps", /chance of 50.00%, and a game of 3 players ends with a chance of 87.50%\.$/);
});

test("Escape lets go of a drag", async (t) => {
  const page = await open(t, link("snakes", BOARD));
  await square(page, 5).hover();
  await page.mouse.down();
  await square(page, 17).hover();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  assert.deepEqual([await linked(page), await page.locator("#drag line").count()], [BOARD, 0]);
});

test("the keyboard's focus stays clear of the sticky figures", async (t) => {
  const page = await open(t, "#snakes/classic", { viewport: { width: 1400, height: 500 } });
  await page.focus("#save-matrix");
  for (let step = 0; step < 14; step++) {
    await page.keyboard.press("Shift+Tab");
    const dock = await page.locator(".dock").boundingBox();
    assert.ok((await page.locator(":focus").boundingBox()).y >= dock.y + dock.height, `step ${step}`);
  }
});

test("a tap on the hint's cell asks what it holds, and a double click there paints nothing else", async (t) => {
  const page = await open(t, "#mines/");
  await pickExample(page, "An expert opening");
  const before = await linked(page);
  await page.click("#hint");
  await idle(page);
  const [move] = await marked(page, "move");
  await cell(page, move).click();
  await shows(page, "#chooser h2", `What is in [${move}]?`);
  assert.equal(await linked(page), before);
  await page.dblclick('#chooser [value="2"]', { delay: 80 });
  const after = await linked(page);
  assert.deepEqual(
    [...after].filter((symbol, index) => symbol !== before[index]),
    ["2"],
  );
});

test("unsure cells are checked by keyboard, Undo closes the dialog, and a flag among them adds to the total", async (t) => {
  const page = await open(t, link("mines", "1?"));
  await pick(page, await edited(page, { hidden: [HIDDEN] }));
  await page.press("#check-unsure", "Enter");
  await page.waitForSelector("#chooser");
  await page.keyboard.press("Control+z");
  await holds(page, "#position-text", "1?");
  assert.equal(await page.isVisible("#chooser"), false);

  await page.fill("#position-text", "Mines: 1 to 2\nUnsure: [1,3]\n1??\n???");
  await page.press("#check-unsure", "Enter");
  await page.press('#chooser [value="F"]', "Enter");
  await holds(page, "#total", "2");
  await idle(page);
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "BODY");
});

test("typed text is not shown on the last screenshot", async (t) => {
  const page = await open(t, "#mines/");
  await pick(page, FILE);
  await page.waitForSelector(".on-picture");
  await page.focus("#position-text");
  await page.keyboard.press("Control+End");
  for (const key of ["Backspace", "1"]) await page.keyboard.press(key);
  await idle(page);
  assert.equal(await page.isVisible(".on-picture"), false);
});

test("messages speak of the page, and count cells from 1", async (t) => {
  const page = await open(t, link("mines", "1??\n???"));
  await cell(page, [1, 1]).press("w");
  await shows(page, "#hint-text", "[1,1] is already open; ask about a covered cell.");
  for (const text of ["3x2x1\n1FF\nFF?", "Cut: top\n1??\n???", "Mines: unknown\n1??\n???", "2x2x9\n1?\n??", "??\n?"]) {
    await page.fill("#position-text", text);
    await page.click("#hint");
    await idle(page);
    assert.doesNotMatch(await page.innerText("main"), /command|--[a-z]|[a-z]_[a-z]|\[0,|,0\]/, text);
  }
});

test("shortcuts work on a Cyrillic keyboard", async (t) => {
  const page = await open(t, link("mines", "1?"));
  const press = (key, code, ctrlKey) => cell(page, [1, 2]).dispatchEvent("keydown", { key, code, ctrlKey });
  await press("а", "KeyF");
  await holds(page, "#position-text", "1F");
  await press("я", "KeyZ", true);
  await holds(page, "#position-text", "1?");
});
