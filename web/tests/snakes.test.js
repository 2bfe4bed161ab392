import assert from "node:assert/strict";
import { test } from "node:test";

import {
  answer,
  command,
  drag,
  eventually,
  holds,
  idle,
  link,
  linked,
  open,
  pickExample,
  saved,
  shows,
  square,
  visit,
} from "./browser.js";

const jumps = (page, expected) => eventually(async () => JSON.parse(await linked(page)).jumps, expected);

async function agreesWithTheCommand(page, players = 1) {
  const text = await linked(page);
  const [{ rolls }, stats] = [answer("snakes solve", text), answer(`snakes stats --players ${players}`, text)];
  const alone = [String(rolls), stats.mean.toFixed(2), String(stats.median)];
  const race = [(stats.mean_moves / 6).toFixed(1), stats.race.mean.toFixed(2), String(rolls)];
  await eventually(() => page.locator("#snakes-view .headlines dd").allTextContents(), players > 1 ? race : alone);
  const seats = players > 1 ? stats.seat_odds.map((odds) => `${(100 * odds).toFixed(2)}%`) : [];
  assert.deepEqual(await page.locator("#seats b").allTextContents(), seats);
  assert.equal(await page.locator("#picture .die").count(), rolls);
}

test("the tab opens on the classic board, and the race leads once there are several players", async (t) => {
  const page = await open(t, "");
  await visit(page, "snakes");
  assert.equal(new URL(page.url()).hash, "#snakes/classic");
  await agreesWithTheCommand(page);
  assert.equal(await page.locator("#picture .heat").count(), 99);
  await page.uncheck("#show-heat");
  await eventually(() => page.locator("#picture .heat").count(), 0);
  await page.fill("#players", "4");
  await agreesWithTheCommand(page, 4);
  const { race } = answer("snakes stats --players 4", "classic");
  await shows(page, "#spread", new RegExp(`Nine in ten are won by round ${race.quantiles["0.9"]}\\.`));
  assert.equal(await page.textContent("#chart .heading"), "The length of a game for 4 players");
  assert.match(await saved(page, "#save-chart"), new RegExp(`Half end by round ${race.median},`));
  for (const table of ["distribution", "squares", "jumps", "matrix"])
    assert.equal(await saved(page, `#save-${table}`), command(`snakes stats classic --players 4 --csv ${table}`));
});

test("boards are read in every form, several at a time", async (t) => {
  const page = await open(t);
  await pickExample(page, "Classic board, 48 edition");
  await holds(page, "#board-text", "classic-48");
  await pickExample(page, "LeetCode 909");
  await shows(page, "#fewest-rolls", "4");
  await page.fill("#board-text", "Ladders: 2 -> 50, 41 -> 100\nSnakes: 51 -> 40");
  await agreesWithTheCommand(page);
  await shows(page, "#snakes-view .notes", /Assumed .*100 squares.*“Squares”/);
  await page.fill("#board-text", "2\n1\n2 100\n1\n9 3\n1\n8 100\n1\n9 3");
  await shows(page, "#fewest-rolls", "1");
  await page.click("#snakes-view .next");
  await shows(page, "#fewest-rolls", "2");
  await page.fill("#board-text", "[[1,2],[3,4]]");
  await page.selectOption("#snakes-view [name=meaning]", "jumps");
  await page.click("#snakes-view .settle button");
  await jumps(page, [
    [1, 2],
    [3, 4],
  ]);
});

test("a title that may give the die is settled by the field", async (t) => {
  const page = await open(t, link("snakes", "Play with two dice\n2 -> 99"));
  await shows(page, "#snakes-view .input-problem", /could give the die; say what holds with “Die”/);
  await page.fill("#die", "2d6");
  await jumps(page, [[2, 99]]);
});

test("jumps are added, moved and removed by mouse and keyboard", async (t) => {
  const page = await open(t, link("snakes", '{"squares":30,"jumps":[]}'));
  await drag(page, square(page, 3), square(page, 22));
  await jumps(page, [[3, 22]]);
  await drag(page, square(page, 22), square(page, 28));
  await drag(page, square(page, 3), square(page, 2));
  await jumps(page, [[2, 28]]);
  await square(page, 29).focus();
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await jumps(page, [
    [2, 28],
    [29, 17],
  ]);
  await agreesWithTheCommand(page);
  await drag(page, square(page, 2), square(page, 29));
  await shows(page, "#drag-problem", /Two jumps start on square 29/);
  await square(page, 17).press("Delete");
  await jumps(page, [[2, 28]]);
  await page.click("#jumps summary");
  await page.getByRole("button", { name: "Remove Ladder 2" }).click();
  await jumps(page, []);
  await page.click("#undo");
  await jumps(page, [[2, 28]]);
});

test("rules go into the link, and ones that cannot hold are refused", async (t) => {
  const page = await open(t);
  await page.selectOption("#overshoot", "bounce");
  await page.check("#roll-again");
  await page.fill("#die", "2d6");
  const rules = { start: 0, die: "2d6", overshoot: "bounce", chain: false, roll_again: true, enter_on: null };
  await eventually(async () => JSON.parse(await linked(page)).rules, rules);
  await agreesWithTheCommand(page);
  await page.fill("#enter-on", "1");
  await shows(page, "#settings-problem", /never rolls 1.*“Enter on”/);
  await holds(page, "#enter-on", "1");
});

test("traps are named and marked", async (t) => {
  const page = await open(t, link("snakes", '{"squares":9,"jumps":[[1,8],[4,2],[5,2]],"rules":{"die":"2"}}'));
  await shows(page, "#traps", "No token finishes from 2, 3. One token finishes with a chance of 50.00%.");
  assert.deepEqual([await page.locator("#squares .trap").count(), await page.textContent("#mean")], [2, "–"]);
  await page.fill("#board-text", '{"squares":9,"jumps":[[4,2],[5,2]],"rules":{"die":"2"}}');
  await shows(page, "#route", /^No token gets past square 3/);
});

test("a seeded design is the command's, and is saved and printed on one sheet", async (t) => {
  const page = await open(t);
  await page.fill("#design-players", "4");
  await page.fill("#design-seed", "5");
  await page.click("#design button");
  await shows(page, "#design-result", "Made a board with a mean of 10.0 minutes, from seed 5.");
  const board = command("snakes design --minutes 10 --players 4 --seed 5");
  assert.deepEqual(JSON.parse(await saved(page, "#save-board")), JSON.parse(board));
  await page.selectOption("#paper", "letter");
  assert.equal(await saved(page, "#save-svg"), command("snakes draw --paper letter", board));

  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.click("#print");
  await eventually(() => page.title(), "printed");
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.deepEqual(pdf.match(/\/MediaBox \[.*?\]/g), ["/MediaBox [0 0 612 792]"]);

  await page.fill("#target-length", "1");
  await page.selectOption("#unit", "turns");
  await page.click("#design button");
  await shows(page, "#design-result", /^That length is out of reach/);
});

test("a design that does not fit names its fields in the order of the sentence", async (t) => {
  const page = await open(t);
  await page.fill("#square-count", "30");
  await page.fill("#ladders", "8");
  await page.fill("#snake-count", "8");
  await page.click("#design button");
  await shows(page, "#design .problem", /; give fewer “Ladders” and “Snakes”, or more “Squares”\.?$/);
});

test("a board too large to draw still gets its figures", async (t) => {
  const page = await open(t, link("snakes", '{"squares":60000,"jumps":[]}'));
  await shows(page, "#fewest-rolls", "10,000");
  assert.equal(await page.textContent("#mean"), answer("snakes stats --work 0", await linked(page)).mean.toFixed(2));
  assert.ok(await page.isVisible("#board-too-large"));
});

test("a title stays text", async (t) => {
  const title = '</title></script><img src=x onerror="alert(1)">';
  const page = await open(t, link("snakes", JSON.stringify({ title, squares: 9, jumps: [] })));
  assert.deepEqual([await page.textContent("#board-title"), await page.textContent("#sheet title")], [title, title]);
  assert.equal(await page.locator("img[src]").count(), 0);
});

test("a design takes the title and rules that were typed just before it", async (t) => {
  const page = await open(t);
  await page.fill("#title", "Class 4B");
  await page.fill("#die", "8");
  await page.click("#design button");
  await page.selectOption("#paper", "letter");
  await shows(page, "#design-result", /^Made a board/);
  const { title, rules, jumps } = JSON.parse(await linked(page));
  assert.deepEqual([title, rules.die, jumps.length], ["Class 4B", "8", 16]);
});

test("a bad field keeps its text and its error, and spares the other figures", async (t) => {
  const page = await open(t);
  await page.fill("#die", "2d");
  await page.fill("#players", "0");
  await page.uncheck("#show-heat");
  await shows(page, "#players-problem", "Give 1 to 100 players.");
  await idle(page);
  assert.deepEqual([await page.inputValue("#die"), await page.textContent("#mean")], ["2d", "39.23"]);
  await shows(page, "#settings-problem", /^This is not in force/);
  await page.fill("#die", "8");
  await page.fill("#players", "2");
  await agreesWithTheCommand(page, 2);
  assert.equal(await page.textContent("#snakes-view .answers"), "");
});

test("fewer squares leave out the jumps that do not fit, and more bring them back", async (t) => {
  const page = await open(t, link("snakes", '{"squares":30,"jumps":[[2,20],[3,21],[20,4],[25,5]]}'));
  await page.fill("#square-count", "20");
  await jumps(page, [[2, 20]]);
  await shows(page, "#dropped-jumps", /^Left out for lack of room: 3→21, 20→4, 25→5\./);
  await page.fill("#square-count", "30");
  await eventually(async () => JSON.parse(await linked(page)).jumps.length, 4);
  await shows(page, "#dropped-jumps", "");
});

test("the browser's own Print never gives an earlier board", async (t) => {
  const page = await open(t);
  await page.fill("#board-text", "4 -> x");
  await idle(page);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await page.isVisible("#sheet"), await page.isVisible("#board-text")], [false, true]);
});

test("a new size does not keep the columns of the old one", async (t) => {
  const page = await open(t, link("snakes", "[[-1,-1],[-1,3]]"));
  await page.fill("#square-count", "64");
  await eventually(() => page.locator("#squares [role=row]").count(), 8);
});

test("a die that may be faces or weights is refused in its field, but a stored one is weights", async (t) => {
  const page = await open(t, link("snakes", '{"squares":9,"jumps":[],"rules":{"die":"1,2,3"}}'));
  await idle(page);
  assert.equal(await page.inputValue("#die"), "1:2:3");
  await page.selectOption("#overshoot", "win");
  await idle(page);
  const { rules } = JSON.parse(await page.inputValue("#board-text"));
  assert.deepEqual([rules.die, rules.overshoot], ["1,2,3", "win"]);
  await page.fill("#die", "1,2,3,4");
  await shows(page, "#settings-problem", /“Die” 1:2:3:4 for those weights, or “Use a spinner” 1,2,3,4 for those faces/);
});
