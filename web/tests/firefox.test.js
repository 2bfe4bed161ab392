// The main flows, in a second browser.

import { test } from "node:test";

import { launchFirefox } from "../browsers.js";
import {
  answer,
  cell,
  command,
  drag,
  eventually,
  link,
  linked,
  marked,
  open,
  reload,
  shows,
  square,
} from "./browser.js";
import { FILE, pick } from "./pictures.js";

const FIREFOX = { start: launchFirefox };

test("in Firefox, a board is designed for a race, edited, reloaded and undone", async (t) => {
  const page = await open(t, link("snakes", '{"squares":36,"jumps":[]}'), FIREFOX);
  await drag(page, square(page, 3), square(page, 34));
  await shows(page, "#fewest-rolls", "2");
  await page.fill("#design-players", "4");
  await page.fill("#design-seed", "5");
  await page.click("#design button");
  await shows(page, "#minutes", "10.0");
  const designed = JSON.parse(command("snakes design --minutes 10 --players 4 --squares 36 --seed 5"));
  await eventually(async () => JSON.parse(await linked(page)), designed);
  await reload(page);
  await page.click("#undo");
  await shows(page, "#fewest-rolls", "2");
});

test("in Firefox, a position is painted and gets its count and a hint", async (t) => {
  const page = await open(t, link("mines", "3x2x1\n???\n???"), FIREFOX);
  await cell(page, [1, 1]).click();
  await shows(page, "#layouts", "3");
  await page.click("#hint");
  await eventually(() => marked(page, "move"), [answer("mines hint", "3x2x1\n1??\n???").cell]);
});

test("in Firefox, a game is dealt, flagged, reloaded and lost", async (t) => {
  const page = await open(t, "#play?seed=7/", FIREFOX);
  await cell(page, [5, 5]).click();
  await eventually(() => linked(page), command("mines generate beginner --seed 7 --start 5,5 --to position").trim());
  await cell(page, [3, 1]).click({ button: "right" });
  await shows(page, "#mines-left", "9");
  await reload(page);
  await cell(page, [3, 2]).click();
  await shows(page, "#advice", /^A safe move existed/);
});

test("in Firefox, a screenshot is read", async (t) => {
  const page = await open(t, "#mines/", FIREFOX);
  await pick(page, FILE);
  await eventually(() => linked(page), command("mines read", FILE).trim());
});
