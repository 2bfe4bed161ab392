// A field is typed in and an action is pressed at once, with no Enter. The action must see what was typed.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE,
  answer,
  cell,
  command,
  eventually,
  idle,
  link,
  linked,
  marked,
  middleOf,
  open,
  shows,
  square,
  stallEngine,
  touch,
} from "./browser.js";

const BOARD = '{"squares":30,"jumps":[[3,22]]}';
const POSITION = "3x2x1\n1??\n???";

const BOARD_FIELDS = [
  ["#title", "Class 4B", (board) => board.title === "Class 4B"],
  ["#square-count", "36", (board) => board.squares === 36],
  ["#columns", "3", (board) => board.columns === 3],
  ["#start", "1", (board) => board.rules.start === 1],
  ["#die", "4", (board) => board.rules.die === "4"],
  ["#enter-on", "2", (board) => board.rules.enter_on === 2],
  ["#board-text", '{"squares":25,"jumps":[]}', (board) => board.squares === 25],
];

const POSITION_FIELDS = [
  ["#width", "4", "4x2x1\n1???\n????"],
  ["#height", "3", "3x3x1\n1??\n???\n???"],
  ["#total", "2", "3x2x2\n1??\n???"],
  ["#position-text", "3x2x2\n2??\n???", "3x2x2\n2??\n???"],
];

/** Keeps what the page would copy, print or save. Chromium drops downloads that come this fast. */
function spy() {
  const report = (text) => (window.given = text);
  const addressOf = URL.createObjectURL;
  navigator.clipboard.write = async ([item]) => report(await (await item.getType("text/plain")).text());
  window.print = () => report(document.querySelector("#sheet").shadowRoot.textContent);
  URL.createObjectURL = (blob) => {
    void blob.text().then(report);
    return addressOf(blob);
  };
  HTMLAnchorElement.prototype.click = () => undefined;
}

class Typist {
  presses = 0;

  constructor(page, isTouch) {
    Object.assign(this, { page, isTouch });
  }

  /** The target is found first, so that the press follows the typing at once. Typing would scroll it away. */
  async typeThenPress(field, text, target) {
    const { page } = this;
    await page.evaluate(() => (window.given = undefined));
    await page.locator(field).selectText();
    const point = await middleOf(typeof target === "string" ? page.locator(target) : target);
    await page.evaluate(() => (window.place = { left: scrollX, top: scrollY }));
    // The engine hears of the typing only when the press begins, as if it were slow.
    await page.evaluate(stallEngine);
    await page.evaluate(() => addEventListener("pointerdown", window.resume, { once: true, capture: true }));
    await page.keyboard.insertText(text);
    await page.evaluate(() => scrollTo(window.place));
    const delay = [0, 40, 120][this.presses++ % 3];
    await (this.isTouch ? touch(page, [[point]], delay) : page.mouse.click(point.x, point.y, { delay }));
  }

  async given() {
    return (await this.page.waitForFunction(() => window.given)).jsonValue();
  }

  async undoAll() {
    await idle(this.page);
    for (let step = 0; step < 3; step++) await this.page.keyboard.press("Control+z");
    await idle(this.page);
  }
}

const inputOf = (address) => decodeURIComponent(new URL(address).hash.replace(/^[^/]*\//, ""));

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  async function begin(t, hash) {
    const page = await open(t, hash, options);
    await page.evaluate(spy);
    return { page, typist: new Typist(page, device === "touch") };
  }

  test(`by ${device}, each action on a board sees the field just typed`, async (t) => {
    const { page, typist } = await begin(t, link("snakes", BOARD));
    const words = (svg) =>
      page.evaluate((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent, svg);
    for (const [field, text, isInForce] of BOARD_FIELDS) {
      let board;
      const actions = {
        "#save-board": async () => assert.ok(isInForce(JSON.parse((board = await typist.given()))), field),
        "#copy-link": async () => assert.ok(isInForce(JSON.parse(inputOf(await typist.given()))), field),
        "#save-svg": async () => assert.equal(await typist.given(), command("snakes draw", board), field),
        "#print": async () => assert.equal(await typist.given(), await words(command("snakes draw", board)), field),
        "#save-squares": async () =>
          assert.equal(await typist.given(), command("snakes stats --csv squares", board), field),
        "#undo": async () =>
          assert.deepEqual(
            [await linked(page), await page.getAttribute("#redo", "aria-disabled")],
            [BOARD, "false"],
            field,
          ),
      };
      for (const [action, check] of Object.entries(actions)) {
        await typist.typeThenPress(field, text, action);
        await check();
        await typist.undoAll();
      }
    }
    await typist.typeThenPress("#players", "3", "#save-chart");
    assert.match(await typist.given(), /for 3 players/);
    await typist.typeThenPress("#seconds", "20", "#copy-link");
    assert.match(await typist.given(), /#snakes\?players=3&secondsPerTurn=20\//);
    await typist.typeThenPress("#design-seed", "8", "#design button");
    await shows(page, "#design-result", /from seed 8\./);
    await typist.undoAll();
    await square(page, 5).click();
    await typist.typeThenPress("#die", "4", square(page, 17));
    await eventually(() => linked(page), /\[\[3,22\],\[5,17\]\].*"die":"4"/);
  });

  test(`by ${device}, each action on a position sees the field just typed`, async (t) => {
    const { page, typist } = await begin(t, link("mines", POSITION));
    for (const [field, text, position] of POSITION_FIELDS) {
      const actions = [
        [
          "#hint",
          () =>
            eventually(
              async () => (await page.textContent("#hint-text")).includes(answer("mines hint", position).reason),
              true,
            ),
        ],
        ["#copy-link", async () => assert.equal(inputOf(await typist.given()), position)],
        [cell(page, [1, 2]), () => eventually(() => linked(page), position.replace("?", "1"))],
        ["#undo", async () => assert.equal(await linked(page), POSITION)],
      ];
      for (const [action, check] of actions) {
        await typist.typeThenPress(field, text, action);
        await check();
        await typist.undoAll();
      }
    }
  });

  test(`by ${device}, the first click of a game sees the field just typed`, async (t) => {
    const { page, typist } = await begin(t, "#play?size=custom&width=9&height=9&mines=10&seed=1/");
    for (const [field, text, order] of [
      ["#game-seed", "7", "9x9x10 --seed 7"],
      ["#game-mines", "12", "9x9x12 --seed 1"],
      ["#game-width", "10", "10x9x10 --seed 1"],
      ["#game-height", "8", "9x8x10 --seed 1"],
    ]) {
      await typist.typeThenPress(field, text, cell(page, [5, 5]));
      await eventually(() => linked(page), command(`mines generate ${order} --start 5,5 --to position`).trim());
      assert.deepEqual(await marked(page, "first"), [[5, 5]]);
      await typist.undoAll();
    }
  });
}
