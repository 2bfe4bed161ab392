// After any series of edits, a reload, a link and Undo each give what the user would expect.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cell, drag, idle, link, open, reload, square } from "./browser.js";

const EDITS_A_SERIES = 12;

const type = (field, texts) => (page, pick) => page.fill(field, pick(texts));
const choose = (list, values) => (page, pick) => page.selectOption(list, pick(values));
const press = (control) => (page) => page.click(control, { force: true });
const onCell = (options) => (page, pick) => cell(page, [pick([1, 2, 3]), pick([1, 2, 3])]).click(options);

const TABS = {
  snakes: {
    hash: link("snakes", '{"squares":30,"jumps":[[3,22],[27,5]]}\n{"squares":40,"jumps":[]}'),
    edits: [
      type("#players", ["2", "4"]),
      type("#seconds", ["5", "12.5"]),
      type("#title", ["Café & co", "100% #1 a/b?"]),
      type("#square-count", ["20", "48"]),
      type("#die", ["4", "2d3"]),
      type("#target-length", ["5", "20"]),
      choose("#overshoot", ["win", "bounce"]),
      choose("#paper", ["letter"]),
      ...["#print-route", "#roll-again", "#snakes-view .next"].map(press),
      (page, pick) => drag(page, square(page, pick([6, 7])), square(page, pick([15, 16]))),
    ],
  },
  analyse: {
    hash: link("mines", "4x4x3\n1???\n????\n????\n????\n\n3x3x2\n???\n???\n???"),
    edits: [
      type("#width", ["3", "6"]),
      type("#height", ["3", "5"]),
      type("#total", ["2", "4"]),
      onCell(),
      onCell({ button: "right" }),
      press("#analyse-view .next"),
      press("#clear"),
    ],
  },
  play: {
    hash: "#play?seed=7/",
    edits: [
      type("#game-seed", ["3", "11"]),
      choose("#game-size", ["intermediate", "beginner"]),
      onCell(),
      onCell(),
      onCell({ button: "right" }),
      ...["#no-guess", "#restart"].map(press),
    ],
  },
};

/** Every field, cell and headline on show. */
async function screenOf(page) {
  await idle(page);
  return page.$eval(".view", (view) => ({
    fields: [...view.querySelectorAll("input[name], select, textarea")].map((field) => [
      field.name,
      field.value,
      field.checked,
    ]),
    cells: [...view.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel),
    figures: [...view.querySelectorAll("dd, .pager span, #game-status")].map((figure) => figure.textContent),
  }));
}

async function pressToTheEnd(page, button) {
  while ((await page.getAttribute(button, "aria-disabled")) !== "true") await page.click(button, { force: true });
}

for (const [name, { hash, edits }] of Object.entries(TABS)) {
  for (const seed of name === "play" ? [1, 2] : [1]) {
    test(`series ${seed} of edits in ${name} survives a reload, a link, and undoing and redoing it all`, async (t) => {
      let state = 7927 * seed;
      const pick = (choices) => choices[(state = (state * 48271) % 2147483647) % choices.length];
      const page = await open(t, hash);
      const before = await screenOf(page);
      for (let step = 0; step < EDITS_A_SERIES; step++) {
        await pick(edits)(page, pick);
        await idle(page);
      }
      const after = await screenOf(page);
      assert.notDeepEqual(after, before);

      await reload(page);
      assert.deepEqual(await screenOf(page), after, "after a reload");
      // A link to a game under way holds its position, and not the game.
      if (name !== "play")
        assert.deepEqual(await screenOf(await open(t, new URL(page.url()).hash)), after, "from the link");
      await pressToTheEnd(page, "#undo");
      assert.deepEqual(await screenOf(page), before, "after Undo");
      await pressToTheEnd(page, "#redo");
      assert.deepEqual(await screenOf(page), after, "after Redo");
    });
  }
}

test("what is typed in one visit to a field is one step, and Ctrl+Z there undoes the board too", async (t) => {
  const page = await open(t, link("mines", "3x1x1\n???"));
  await page.locator("#width").selectText();
  await page.keyboard.type("12", { delay: 30 });
  await page.keyboard.press("Control+z");
  await idle(page);
  assert.deepEqual([await page.inputValue("#width"), await page.inputValue("#position-text")], ["3", "3x1x1\n???"]);
});

test("a reload keeps what a tap does", async (t) => {
  const page = await open(t, "#play/");
  await page.check("[name=tap][value=flag]");
  await reload(page);
  assert.ok(await page.isChecked("[name=tap][value=flag]"));
});

test("an input that the browser cannot keep is warned of before a reload", async (t) => {
  const page = await open(t, "#mines/");
  const buffer = Buffer.alloc(6e6, "0");
  await page.setInputFiles("#analyse-view [type=file]:not([accept])", {
    name: "row.txt",
    mimeType: "text/plain",
    buffer,
  });
  await page.getByText("a reload would lose it").waitFor();
});
