// Links, the Back button, and what the browser keeps.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PAGE } from "../browsers.js";
import { cell, holds, idle, link, linked, open, recall, released, reload, reopened, shows, visit } from "./browser.js";

const follow = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash).then(() => idle(page));

test("released links still open", async (t) => {
  const links = [1, 2, 3, 4, 5, 6].flatMap((version) => released(`links-${version}.tsv`).trim().split("\n"));
  const page = await open(t, "");
  for (const [hash, figure, value] of links.map((line) => line.split("\t"))) {
    await follow(page, hash);
    if (hash.includes("-code")) await page.click("#run");
    await shows(page, `dt:text-is("${figure}") + dd`, value);
    assert.equal(await page.textContent("#complaint"), "", hash);
  }
});

test("the first view says what the page is for, and leads to each job", async (t) => {
  const page = await open(t, "");
  await shows(page, "#purpose", /^Exact answers/);
  const places = [];
  for (let job = 0; job < 7; job++) {
    await page.locator(".games button").nth(job).click();
    places.push(/#[\w-]+/.exec(page.url())[0]);
    await page.goBack();
  }
  assert.deepEqual(places, ["#snakes", "#snakes-code", "#mines", "#play", "#review", "#practice", "#mines-code"]);
});

test("Back to a tab keeps its newer work, and Back to a link shows that link's", async (t) => {
  const page = await open(t, "#snakes/classic");
  await visit(page, "analyse");
  await visit(page, "snakes");
  await page.fill("#board-text", "4 -> 14");
  await idle(page);
  for (let step = 0; step < 2; step++) await page.goBack();
  await holds(page, "#board-text", "4 -> 14");
  await idle(page);

  await follow(page, "#snakes/classic-48");
  await page.goto("about:blank");
  await page.goto(`${PAGE}#snakes/5 -> 15`);
  await idle(page);
  for (const [steps, text] of [
    [-2, "classic-48"],
    [-1, "4 -> 14"],
    [1, "classic-48"],
  ]) {
    await page.evaluate((steps) => history.go(steps), steps);
    await holds(page, "#board-text", text);
    await idle(page);
  }
});

test("a link that is cut, or has something unknown, says so", async (t) => {
  const page = await open(t, link("mines", "????????\n".repeat(9)));
  const whole = new URL(page.url()).hash;
  for (const [hash, complaint] of [
    [whole.slice(0, -27), /was cut short/],
    ["#mines/%3F1%3", /was cut short/],
    ["#snakes?paper=a9&colour=red&players=2/classic", /has paper=a9, colour=red, which this page does not know/],
    ["#chess/", /leads to chess/],
    [whole, ""],
  ]) {
    await follow(page, hash);
    await shows(page, "#complaint", complaint);
  }
});

test("a game under way and typed code outlast the browser's tab, and a link that ends the game says so", async (t) => {
  let page = await open(t, "#play?seed=7/");
  await cell(page, [5, 5]).click();
  const position = await linked(page);
  await visit(page, "mines-code");
  await page.fill("#code", "print(2)");
  page = await reopened(page, "#play/");
  assert.equal(await linked(page), position);
  await visit(page, "mines-code");
  await holds(page, "#code", "print(2)");

  page = await reopened(page, "#mines-code/print(1)");
  page = await reopened(page, "#mines-code/");
  await page.click("#undo");
  await holds(page, "#code", "print(2)");

  page = await reopened(page, "#play?size=expert/");
  await shows(page, "#notice", /Undo brings back/);
  await page.click("#undo");
  assert.equal(await linked(page), position);
});

test("code, and the link that it grew from, come back as they were kept", async (t) => {
  const page = await open(t, "#play/");
  await recall(page, JSON.parse(released("page-state-7.json")));
  await visit(page, "snakes-code");
  await holds(page, "#language", "js");
  await page.click("#run");
  await shows(page, "#input", "[[-1,-1],[-1,-1]]");
  await reload(page);
  await holds(page, "#code", "const snakesAndLadders = () => 2;");
});
