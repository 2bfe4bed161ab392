import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { PAGE } from "../browsers.js";
import { PHONE, cell, holds, idle, open, pickExample, shows } from "./browser.js";
import { HIDDEN, edited, pick } from "./pictures.js";

const released = (name) => readFileSync(new URL(`../../tests/released/${name}`, import.meta.url), "utf8");

test("released links still open", async (t) => {
  const links = [1, 2, 3].flatMap((version) => released(`links-${version}.tsv`).trim().split("\n"));
  for (const [hash, figure, value] of links.map((line) => line.split("\t"))) {
    const page = await open(t, hash);
    assert.equal(await page.locator(`.view:not([hidden]) dt:text-is("${figure}") + dd`).textContent(), value, hash);
  }
});

test("what version 3 of the page kept across a reload comes back, with its history", async (t) => {
  const page = await open(t, "#play/");
  const kept = JSON.parse(released("page-state-3.json"));
  await page.addInitScript((kept) => Object.assign(sessionStorage, kept), kept);
  await page.reload();
  await shows(page, "#mines-left", "9");
  await page.click("#undo");
  await shows(page, "#mines-left", "10");
  await page.click("#analyse-tab");
  await holds(page, "#position-text", "3x2x1\n1??\n???");
  await page.click("#snakes-tab");
  await holds(page, "#title", "Class 4B");
  await holds(page, "#players", "4");
});

test("a file or a text that is given to the wrong tab opens in the right one", async (t) => {
  const page = await open(t);
  const file = { name: "game.mine", mimeType: "text/plain", buffer: Buffer.from("3x2x1\n1??\n???") };
  await page.setInputFiles("#snakes-view [type=file]", file);
  await shows(page, "#layouts", "3");
  await page.fill("#position-text", '{"squares":30,"jumps":[[3,28]]}');
  await shows(page, "#fewest-rolls", "2");
  await page.goBack();
  await holds(page, "#position-text", "3x2x1\n1??\n???");
  assert.ok(await page.isVisible("#position"));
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

for (const [name, options] of Object.entries({
  "a light desktop": {},
  "a dark phone": { ...PHONE, viewport: { width: 360, height: 740 }, colorScheme: "dark" },
})) {
  test(`axe finds nothing on ${name}, and nothing overflows`, async (t) => {
    const page = await open(t, "", options);
    await page.evaluate(axe.source);
    const states = {
      snakes: () => page.click("#jumps summary"),
      race: () => page.fill("#players", "4"),
      error: () => page.fill("#board-text", "[[1,2],[3,4]]"),
      analysis: () => page.click("#analyse-tab").then(() => page.click("#hint")),
      conflict: () => pickExample(page, "Clues in conflict"),
      expert: () => pickExample(page, "An expert opening"),
      screenshot: async () => pick(page, await edited(page, { hidden: [HIDDEN] })),
      chooser: () => page.click("#check-unsure"),
      play: async () => {
        await page.keyboard.press("Escape");
        await page.click("#play-tab");
        await cell(page, [5, 5]).click();
        await page.click("#game-hint");
      },
      "no replay": () => page.click("#review-tab"),
      review: async () => {
        await page.setInputFiles(
          "#replay-picker",
          fileURLToPath(new URL("../../examples/game.rawvf", import.meta.url)),
        );
        await page.locator("#guesses button").first().click();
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
