import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, answer, cell, eventually, idle, link, linked, marked, open, shows, visit } from "./browser.js";

const SUPPOSITION = "6x4x7\n2??11?\n??3??1\n????1?\n??????";

const press = (page, name) => page.getByRole("button", { name, exact: true }).filter({ visible: true }).first().click();
const sorted = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

test("a supposition is walked through on the board, forwards and back", async (t) => {
  const page = await open(t, link("mines", SUPPOSITION));
  const [step] = answer("mines hint", SUPPOSITION).steps;
  const supposed = [...step.safe];
  await page.click("#hint");
  await shows(page, "#hint-text .step", step.opening);
  assert.deepEqual([await marked(page, "supposed.mine"), await marked(page, "risky")], [step.safe, []]);
  for (const inner of step.steps) {
    await press(page, "Next");
    await shows(page, "#hint-text .step", inner.text);
    supposed.push(...inner.safe, ...inner.mined);
    assert.deepEqual(await marked(page, inner === step.steps.at(-1) ? "conflict" : "proof"), inner.clues);
    assert.deepEqual(await marked(page, "found"), sorted([...inner.safe, ...inner.mined]));
    assert.deepEqual(await marked(page, "supposed"), sorted(supposed));
  }
  await press(page, "Next");
  await shows(page, "#hint-text .step", step.closing);
  assert.deepEqual([await marked(page, "safe"), await marked(page, "supposed")], [step.safe, []]);
  await press(page, "Back");
  await shows(page, "#hint-text .walk span", `Step ${step.steps.length + 1} of ${step.steps.length + 2}`);
  await press(page, "Close");
  await shows(page, "#hint-text", "");
  assert.deepEqual(await marked(page, "move"), []);
  assert.notDeepEqual(await marked(page, "risky"), []);
});

test("any cell can be asked about, which paints nothing", async (t) => {
  const text = "F???\n121?";
  const page = await open(t, link("mines", text));
  await page.check("#position-why");
  for (const spot of [
    [1, 2],
    [1, 3],
    [2, 4],
  ]) {
    const hint = answer(`mines hint --cell ${spot}`, text);
    await cell(page, spot).click();
    await eventually(async () => (await page.textContent("#hint-text")).includes(hint.reason), true);
    assert.deepEqual([await marked(page, "move"), await marked(page, "given")], [[spot], hint.given]);
  }
  await cell(page, [2, 1]).press("w");
  await shows(page, "#hint-text", /\[2,1\] is already open/);
  assert.equal(await linked(page), text);
});

test("equal guesses are listed as equal", async (t) => {
  const page = await open(t, link("mines", "3x2x1\n01?\n01?"));
  await page.click("#hint");
  await shows(page, "#hint-text", /Equally good: \[2,3\] \(mine 50.0%\)\.$/);
});

test("in a game, asking why explains a mine without opening it, and a move ends the walk", async (t) => {
  const page = await open(t);
  await visit(page, "play");
  await page.fill("#game-seed", "7");
  await cell(page, [5, 5]).click();
  const position = await linked(page);
  const [mine] = answer("mines odds", position).mined;
  await page.check("[name=tap][value=why]");
  await cell(page, mine).click();
  await shows(page, "#advice .step", answer(`mines hint --cell ${mine}`, position).steps[0].text);
  assert.equal(await linked(page), position);

  await page.check("[name=tap][value=open]");
  await page.click("#game-hint");
  const hint = answer("mines hint", position);
  await shows(page, "#advice .step", hint.steps[0].text);
  await page.check("#show-odds");
  await idle(page);
  assert.deepEqual(await marked(page, "proof"), hint.steps[0].clues);
  await cell(page, hint.cell).click();
  await shows(page, "#advice", "");
  assert.deepEqual([await marked(page, "proof"), await marked(page, "found")], [[], []]);
});

test("on a phone, each step and its cells are on the screen together", async (t) => {
  const page = await open(t, link("mines", SUPPOSITION), PHONE);
  await page.tap("#hint");
  await idle(page);
  for (let step = 1; step <= 4; step++) {
    await press(page, "Next");
    const panel = await page.locator("#hint-text").boundingBox();
    assert.ok(panel.y > 0 && panel.y + panel.height <= PHONE.viewport.height + 1);
    for (const spot of await page.locator("#position :is(.found, .proof, .conflict)").all()) {
      const { y, height } = await spot.boundingBox();
      assert.ok(y >= 0 && y + height <= panel.y, `step ${step}`);
    }
  }
});

test("a lasting 50/50 is marked on the board, and named beside a safe move", async (t) => {
  const page = await open(t, link("mines", "4x2x1\n?10?\n?10?"));
  const [pair] = answer("mines hint --mines 1", "?10?/?10?").unavoidable;
  await eventually(() => marked(page, "unavoidable"), pair);
  await page.click("#hint");
  await shows(page, "#hint-text .fifty-fifty", /\[1,1\] and \[2,1\] are a 50\/50.*loses nothing/);
});

test("a count letters its groups, and shows the corners that matter apart from the rest", async (t) => {
  const row = `??1${"0".repeat(24)}1??`;
  const page = await open(t, link("mines", `30x2x2\n${row}\n${row}`));
  await page.click("#hint");
  const letters = () => page.$$eval("#position .lettered", (cells) => cells.map((cell) => cell.dataset.badge).join(""));
  await eventually(letters, "AABBAB");
  await eventually(() => page.locator(".corners .tile").count(), 16);
  await eventually(async () => (await marked(page, "aside")).length, 60 - 16);
});
