import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import axe from "axe-core";

import { PAGE } from "../chromium.js";
import { cell, eventually, idle, link, linked, marked, open, shows, square } from "./browser.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

test("links from version 1 still open", async (t) => {
  const links = readFileSync(new URL("../../tests/released/links-1.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n");
  for (const [hash, figure, value] of links.map((line) => line.split("\t"))) {
    const page = await open(t, hash);
    assert.equal(await page.locator(`.view:not([hidden]) dt:text-is("${figure}") + dd`).textContent(), value, hash);
  }
});

test("a changed address is followed, and a damaged one is pointed at", async (t) => {
  const page = await open(t);
  await page.evaluate(() => (location.hash = "#mines/%3F1%3F"));
  await shows(page, "#layouts", "2");
  await page.goBack();
  await page.waitForSelector("#snakes-view");
  await page.evaluate(() => (location.hash = "#mines/%3F1%3"));
  await shows(page, "#analyse-view .input-problem", /^Line 1, column 1/);
});

test("the page works from a static host", async (t) => {
  const server = createServer((_, reply) =>
    reply.setHeader("Content-Type", "text/html").end(readFileSync(new URL(PAGE))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const page = await open(t, "#snakes/classic-48", { address: `http://127.0.0.1:${server.address().port}/` });
  await shows(page, "#fewest-rolls", "7");
});

test("taps edit both games on a phone", async (t) => {
  const page = await open(t, link("snakes", '{"squares":30,"jumps":[]}'), PHONE);
  await square(page, 3).tap();
  await square(page, 22).tap();
  await eventually(async () => JSON.parse(await linked(page)).jumps, [[3, 22]]);
  await idle(page);
  await square(page, 22).tap();
  await page.tap("#remove-jump");
  await eventually(async () => JSON.parse(await linked(page)).jumps, []);
  await page.tap("#analyse-tab");
  await cell(page, [9, 1]).tap();
  await eventually(() => marked(page, "clue-1").then((cells) => cells.at(-1)), [9, 1]);
});

for (const [name, options] of Object.entries({
  "a light desktop": {},
  "a dark phone": { ...PHONE, colorScheme: "dark" },
})) {
  test(`axe finds nothing on ${name}, and nothing overflows`, async (t) => {
    const page = await open(t, "", options);
    await page.evaluate(axe.source);
    const states = {
      snakes: () => page.click("#jumps summary"),
      error: () => page.fill("#board-text", "[[1,2],[3,4]]"),
      analysis: () => page.click("#analyse-tab").then(() => page.click("#hint")),
      conflict: () => page.selectOption("#position-examples", "impossible"),
      expert: () => page.selectOption("#position-examples", "expert"),
      play: async () => {
        await page.click("#play-tab");
        await cell(page, [5, 5]).click();
        await page.click("#game-hint");
      },
    };
    for (const [state, enter] of Object.entries(states)) {
      await enter();
      await idle(page);
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
        state,
      );
      assert.ok(
        await page.evaluate((width) => document.documentElement.scrollWidth <= width, page.viewportSize().width),
        state,
      );
    }
  });
}
