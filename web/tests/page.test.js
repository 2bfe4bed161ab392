import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import axe from "axe-core";

import { PAGE } from "../browsers.js";
import { PHONE, cell, drop, holds, idle, open, pickExample, recall, released, shows, visit } from "./browser.js";
import { HIDDEN, edited, pick } from "./pictures.js";

test("what version 3 of the page kept across a reload comes back, with its history", async (t) => {
  const page = await open(t, "#play/");
  await recall(page, JSON.parse(released("page-state-3.json")));
  await shows(page, "#mines-left", "9");
  await page.click("#undo");
  await shows(page, "#mines-left", "10");
  await visit(page, "analyse");
  await holds(page, "#position-text", "3x2x1\n1??\n???");
  await visit(page, "snakes");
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

test("a changed address is followed", async (t) => {
  const page = await open(t);
  await page.evaluate(() => (location.hash = "#mines/%3F1%3F"));
  await shows(page, "#layouts", "2");
  await page.goBack();
  await page.waitForSelector("#snakes-view");
  await page.evaluate(() => (location.hash = "#mines/%3F1%3F1"));
  await holds(page, "#position-text", "?1?1");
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
  "a dark phone": { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "dark" },
})) {
  test(`axe finds nothing on ${name}, and nothing overflows`, async (t) => {
    const page = await open(t, "", options);
    await page.evaluate(axe.source);
    const replay = readFileSync(new URL("../../examples/game.rawvf", import.meta.url));
    const states = {
      home: () => undefined,
      snakes: () =>
        page
          .locator(".games button")
          .first()
          .click()
          .then(() => page.click("#jumps summary")),
      race: () => page.fill("#players", "4"),
      error: () => page.fill("#board-text", "[[1,2],[3,4]]"),
      analysis: () => visit(page, "analyse").then(() => page.click("#hint")),
      conflict: () => pickExample(page, "Clues in conflict"),
      expert: () => pickExample(page, "An expert opening"),
      screenshot: async () => pick(page, await edited(page, { hidden: [HIDDEN] })),
      chooser: () => page.click("#check-unsure"),
      play: async () => {
        await page.keyboard.press("Escape");
        await visit(page, "play");
        await cell(page, [5, 5]).click();
        await page.click("#game-hint");
      },
      "no code": () => visit(page, "snakes-code"),
      "a failure": async () => {
        await page.selectOption("#language", "js");
        await page.fill("#code", "const snakesAndLadders = () => 1");
        await page.click("#run");
      },
      "no replay": () => visit(page, "review"),
      review: async () => {
        await drop(page, { "game.rawvf": replay });
        await page.locator("#guesses button").first().click();
      },
      advice: () => drop(page, { "a.rawvf": [...replay, 10], "b.evf": [4] }),
      puzzle: async () => {
        await page.click("#practise-all");
        await page.click("#show-me");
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
