// Opens the built page in a browser, and runs the command to compare it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { PAGE, launch } from "../browsers.js";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const launched = new Map();
after(() => Promise.all([...launched.values()].map(async (browser) => (await browser).close())));

export function command(words, input = "") {
  const binary = fileURLToPath(new URL("../../target/debug/boardmath", import.meta.url));
  return execFileSync(binary, [...words.split(" "), "--quiet"], { input, encoding: "utf8" });
}

export const answer = (words, input) => JSON.parse(command(`${words} --json`, input));
export const link = (game, text) => `#${game}/${encodeURIComponent(text)}`;

/** The test fails if the page throws, logs an error or asks for anything but its own files, unless that is `expected`. */
export async function open(
  test,
  hash = "#snakes/classic",
  { address = PAGE, start = launch, expected = /^$/, ...options } = {},
) {
  if (!launched.has(start)) launched.set(start, start());
  const browser = await launched.get(start);
  const context = await browser.newContext({ viewport: { width: 1400, height: 1000 }, ...options });
  const page = await context.newPage();
  const troubles = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => troubles.push(error));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) ||
      request.url().startsWith(new URL(".", address).href) ||
      troubles.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      troubles.filter((trouble) => !expected.test(trouble)),
      [],
    );
  });
  await page.goto(address + hash);
  await idle(page);
  return page;
}

export const idle = (page) => page.waitForSelector("main[aria-busy=false]");

/** Waits for `read` to give `expected`, which may be a pattern. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + 15_000; ; await new Promise((resolve) => setTimeout(resolve, 15))) {
    try {
      return (expected instanceof RegExp ? assert.match : assert.deepEqual)(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const shows = (page, selector, expected) => eventually(() => page.textContent(selector), expected);
export const holds = (page, selector, expected) => eventually(() => page.inputValue(selector), expected);

/** The input that the address holds, once the page is at rest. */
export async function linked(page) {
  await idle(page);
  return page.evaluate(() => decodeURIComponent(location.hash.replace(/^[^/]*\//, "")));
}

/** A narrow screen shows one game's tabs at a time. */
export async function visit(page, tab) {
  if (await page.isHidden(`#${tab}-tab`)) await page.click(`.game:has(#${tab}-tab) .game-name`);
  await page.click(`#${tab}-tab`);
  await idle(page);
}

/** Whether the element's middle is on the screen, with nothing over it. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

export const released = (name) => readFileSync(new URL(`../../tests/released/${name}`, import.meta.url), "utf8");

/** Reloads the page with what an earlier one kept. */
export async function recall(page, kept) {
  await page.addInitScript((kept) => Object.assign(sessionStorage, kept), kept);
  await reload(page);
}

export async function pickExample(page, name) {
  for (const label of ["Examples", name]) await page.getByRole("button", { name: label, exact: true }).click();
}

export async function reload(page) {
  await page.reload();
  await idle(page);
}

/** Closes the browser's tab, and opens another. */
export async function reopened(page, hash) {
  await idle(page);
  const next = await page.context().newPage();
  await page.close();
  await next.goto(PAGE + hash);
  await idle(next);
  return next;
}

/** Puts fingers down at the first list of points, moves them through the others, and lifts them. */
export async function touch(page, path, heldMs = 0) {
  const device = await page.context().newCDPSession(page);
  for (const [step, touchPoints] of path.entries())
    await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  await page.waitForTimeout(heldMs);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function middleOf(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "nearest", inline: "nearest" }));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const cell = (page, [row, column]) => page.locator(`[aria-label^="[${row},${column}] "]`);
export const square = (page, number) => page.getByRole("gridcell", { name: new RegExp(`^Square ${number}(,|$)`) });

/** The cells on show that have a class. */
export const marked = (page, kind) =>
  page.$$eval(`[role=gridcell].${kind}`, (cells) => cells.map((cell) => JSON.parse(cell.ariaLabel.split(" ")[0])));

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await page.mouse.up();
}

/** Drops files on the page. `files` has the bytes of each by its name. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

export async function saved(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

/** Runs in the page. From then on the engine hears nothing, until `window.resume()`. */
export function stallEngine() {
  const post = Worker.prototype.postMessage;
  const waiting = [];
  Worker.prototype.postMessage = function (message) {
    waiting.push(() => post.call(this, message));
  };
  window.resume = () => {
    Worker.prototype.postMessage = post;
    for (const send of waiting) send();
  };
}
