import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE,
  answer,
  cell,
  eventually,
  idle,
  isInSight,
  link,
  linked,
  marked,
  middleOf,
  open,
  shows,
  square,
  touch,
  visit,
} from "./browser.js";

const EXPERT = "#play?size=expert&seed=3/";

async function swipe(page, from, [right, down], heldMs) {
  const { x, y } = await middleOf(from);
  const path = [0, 0.25, 0.5, 0.75, 1].map((share) => [{ x: x + share * right, y: y + share * down }]);
  await touch(page, path, heldMs);
}

test("taps edit both games", async (t) => {
  const page = await open(t, link("snakes", '{"squares":30,"jumps":[]}'), PHONE);
  await square(page, 3).tap();
  await square(page, 22).tap();
  await eventually(async () => JSON.parse(await linked(page)).jumps, [[3, 22]]);
  await square(page, 22).tap();
  await page.tap("#remove-jump");
  await eventually(async () => JSON.parse(await linked(page)).jumps, []);
  await visit(page, "analyse");
  await cell(page, [9, 1]).tap();
  await eventually(() => marked(page, "clue-1").then((cells) => cells.at(-1)), [9, 1]);
});

test("a scroll never edits, even from a jump's end or with a pause", async (t) => {
  for (const [hash, from] of [
    ["#snakes/classic", (page) => square(page, 28)],
    ["#mines/", (page) => cell(page, [7, 3])],
    [EXPERT, (page) => cell(page, [9, 5])],
  ]) {
    const page = await open(t, hash, PHONE);
    await swipe(page, from(page), [0, -120], 500);
    await idle(page);
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true", hash);
    assert.ok(
      await page.evaluate(() => [...document.querySelectorAll("html, .surface")].some((box) => box.scrollTop > 0)),
      hash,
    );
  }
});

test("the first tap opens even when taps flag, and a long press flags", async (t) => {
  const page = await open(t, "#play?seed=7/", PHONE);
  await page.tap("[name=tap][value=flag]");
  await cell(page, [5, 5]).tap();
  await shows(page, "#game-status", "In play");
  await page.tap("[name=tap][value=open]");
  await touch(page, [[await middleOf(cell(page, [3, 2]))]], 700);
  await idle(page);
  assert.deepEqual([await marked(page, "flag"), await page.textContent("#game-status")], [[[3, 2]], "In play"]);
});

test("an expert board zooms, and keeps its numbers in sight", async (t) => {
  const page = await open(t, EXPERT, PHONE);
  const side = async () => (await cell(page, [1, 1]).boundingBox()).width;
  const atFirst = await side();
  const { x, y } = await middleOf(cell(page, [6, 6]));
  await touch(
    page,
    [20, 30, 40].map((reach) => [
      { x: x - reach, y, id: 0 },
      { x: x + reach, y, id: 1 },
    ]),
  );
  await eventually(async () => (await side()) > 1.5 * atFirst, true);
  await middleOf(cell(page, [16, 30]));
  await page.$eval("#play-view .surface", (surface) => surface.scrollIntoView());
  assert.ok(await isInSight(page.locator("#game .ruler div").last()));
  assert.ok(await isInSight(page.locator("#game [role=rowheader]").last()));
  for (let step = 0; step < 7; step++) await page.tap("#play-view .zoom-out");
  await eventually(() => page.$eval("#play-view .surface", (box) => box.scrollWidth <= box.clientWidth), true);
  await page.tap("#play-view .zoom-reset");
  await eventually(side, atFirst);
  assert.equal(await page.textContent("#game-status"), "Open any cell");
});

test("each answer appears in sight, and no button moves", async (t) => {
  const page = await open(t, EXPERT, PHONE);
  await cell(page, [5, 5]).tap();
  await idle(page);
  const place = await page.locator("#game-hint").boundingBox();
  for (const button of ["#must-guess", "#game-hint"]) {
    await page.tap(button);
    await idle(page);
    assert.ok(await isInSight(page.locator("#advice strong")), button);
    assert.deepEqual(await page.locator("#game-hint").boundingBox(), place);
  }
  assert.ok(await isInSight(page.locator("#game .found").first()));

  await visit(page, "analyse");
  assert.ok(await isInSight(page.locator("#position-text")));
  await page.fill("#position-text", "0?1?\n???5");
  await idle(page);
  assert.ok(await isInSight(page.locator("#position-refusal")));

  await visit(page, "snakes");
  await page.selectOption("#overshoot", "win");
  await shows(page, "#mean", "35.83");
  assert.ok(await isInSight(page.locator("#mean")));
});

for (const [held, viewport] of Object.entries({ upright: PHONE.viewport, sideways: { width: 740, height: 340 } })) {
  test(`held ${held}, a loss, a new game, a conflict and “Remove it” are in sight, with room for the board`, async (t) => {
    const page = await open(t, "#play?size=expert&seed=3/", { ...PHONE, viewport });
    const inSight = async (locator) => assert.ok(await idle(page).then(() => isInSight(locator)), String(locator));
    await cell(page, [5, 5]).tap();
    await idle(page);
    const { rows } = answer("mines generate expert --seed 3 --start 5,5");
    await cell(page, [15, rows[14].lastIndexOf("*") + 1]).tap();
    await inSight(page.locator("#after-game .lost"));
    assert.ok((await page.locator(".surface").boundingBox()).height > 8 * 28);
    await page.selectOption("#game-size", "beginner");
    await page.tap("#begin");
    await inSight(cell(page, [1, 1]));

    await visit(page, "analyse");
    await page.fill("#position-text", `${"????\n".repeat(20)}???5`);
    await page.tap("#show-conflict");
    await inSight(cell(page, [21, 4]));

    await visit(page, "snakes");
    await square(page, 28).tap();
    await inSight(page.locator("#remove-jump"));
    assert.ok(await page.$eval(".dock", (dock) => dock.scrollWidth <= dock.clientWidth));
  });
}
