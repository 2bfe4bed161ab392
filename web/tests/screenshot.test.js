import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE,
  answer,
  cell,
  command,
  eventually,
  link,
  linked,
  marked,
  open,
  recall,
  released,
  reload,
  shows,
  visit,
} from "./browser.js";
import { FILE, HIDDEN, copy, drop, edited, pick } from "./pictures.js";

const TEXT = command("mines read", FILE).trim();
const START = link("mines", "1?");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("a screenshot that is pasted, dropped or picked gets the command's reading and odds", async (t) => {
  const page = await open(t, "", CLIPBOARD);
  await copy(page, await edited(page, { screen: [1920, 1080] }));
  const ways = {
    "Ctrl+V on another tab": () => page.keyboard.press("Control+V"),
    "Ctrl+V in the text": () => page.press("#position-text", "Control+V"),
    "the Paste button": () => page.click("#analyse-view .paste"),
    "a drop": () => drop(page, FILE),
    "the picker": () => pick(page, FILE),
  };
  for (const [way, give] of Object.entries(ways)) {
    await give();
    await eventually(() => linked(page), TEXT);
    assert.deepEqual(await marked(page, "safe"), answer("mines odds", FILE).safe, way);
    assert.ok(await page.isVisible(".on-picture"), way);
    await page.click("#undo");
    await eventually(() => page.isVisible(".on-picture"), false);
  }
});

for (const [device, options, press] of [
  ["a desktop", {}, "click"],
  ["a phone", PHONE, "tap"],
]) {
  test(`on ${device}, an unsure cell is marked and covered until it is corrected`, async (t) => {
    const page = await open(t, START, options);
    await pick(page, await edited(page, { hidden: [HIDDEN] }));
    await eventually(() => marked(page, "unsure"), [HIDDEN]);
    assert.equal((await linked(page)).split("\n")[1], `Unsure: [${HIDDEN}]`);
    await reload(page);
    await cell(page, HIDDEN)[press]();
    await shows(page, "#chooser h2", `What is in [${HIDDEN}]?`);
    await page[press]('#chooser [value="2"]');
    await eventually(() => linked(page), TEXT);
    assert.deepEqual([await marked(page, "unsure"), await page.isVisible("#unsure-warning")], [[], false]);

    await cell(page, [1, 1])[press]();
    await page[press]('#chooser [value="F"]');
    await eventually(() => linked(page), TEXT.replace("?", "F"));
  });
}

test("a board that is cut off goes on, and a tap gives a level, a side or a total", async (t) => {
  const page = await open(t, START);
  const file = await edited(page, { rows: 6.5 });
  await pick(page, file);
  await eventually(() => linked(page), command("mines read", file).trim());
  await shows(page, "#sides [aria-pressed=true]", "Bottom");
  await shows(page, "#no-total", /only the certain cells/);
  await page.click("#hint");
  await eventually(() => marked(page, "move"), [answer("mines hint", file).cell]);
  await page.click("#hint-text .close");
  await page.click("#close-picture");
  await eventually(() => marked(page, "safe"), answer("mines odds", file).safe);
  await page.click("#undo");
  await page.click("#levels :text('Expert')");
  await shows(page, "#no-total", /a chance of 20.6%/);
  const { odds } = answer("mines odds --density expert", file);
  await eventually(async () => Number(await cell(page, [1, 16]).getAttribute("data-chance")), odds[0][15]);
  await page.click("#undo");
  await page.click("#sides :text('Bottom')");
  await eventually(() => linked(page), ["Mines: unknown", ...TEXT.split("\n").slice(1, 7)].join("\n"));
  await page.click("#totals :text('10 in all')");
  await eventually(() => linked(page), /^16x6x10\n/);
  await page.click("#sides :text('Left')");
  await eventually(() => linked(page), /^Mines: unknown\nCut: left\n/);
  assert.ok(await page.isVisible(".on-picture.cut-left"));
});

test("a picture that is blank, damaged or too large is refused, and the position stays", async (t) => {
  const page = await open(t, START);
  // A GIF of one pixel, on a screen of 8000x7000.
  const huge = Buffer.from("474946383961401f581b800000000000ffffff2c00000000010001000002024401003b", "hex");
  for (const [file, message] of [
    [await edited(page, { rows: -1 }), /found no Minesweeper board/],
    [FILE.subarray(0, FILE.length / 2), /damaged/],
    [huge, /over the limit/],
    [Buffer.from("no picture"), /damaged/],
  ]) {
    await pick(page, file);
    await shows(page, "#complaint", message);
    assert.equal(await linked(page), "1?");
  }
});

test("a screenshot that the page kept across a reload comes back, with its doubts", async (t) => {
  const page = await open(t, "#play/");
  await recall(page, JSON.parse(released("page-state-4.json")));
  await visit(page, "analyse");
  await eventually(() => marked(page, "unsure"), [HIDDEN]);
  await page.click("#check-unsure");
  await eventually(() => page.$eval("#chooser img", (image) => image.naturalWidth > 0), true);
});

test("a crop that the page kept comes back, with its cut side and its doubts", async (t) => {
  const page = await open(t, "#play/");
  await recall(page, JSON.parse(released("page-state-6.json")));
  await visit(page, "analyse");
  await eventually(() => marked(page, "unsure"), [HIDDEN]);
  assert.ok(await page.isVisible(".on-picture.cut-bottom"));
});

test("a crop that an earlier page kept, with a line of stand-in cells, comes back as a cut board", async (t) => {
  const page = await open(t, "#play/");
  const key = "boardmath/3/analyse";
  const kept = JSON.parse(released("page-state-4.json"));
  const saved = JSON.parse(kept[key]);
  const work = JSON.parse(saved.work);
  const rows = work.text.split("\n").slice(1);
  work.picture.cutSides = ["left"];
  work.text = rows.map((row) => `?${row}`).join("\n");
  const older = JSON.stringify({ ...saved, work: JSON.stringify(work), past: [] });
  await recall(page, { [key]: older });
  await visit(page, "analyse");
  await eventually(() => linked(page), ["Cut: left", `Unsure: [${HIDDEN}]`, ...rows].join("\n"));
  await eventually(() => page.isVisible(".on-picture"), true);
});
