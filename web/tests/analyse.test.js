import assert from "node:assert/strict";
import { test } from "node:test";

import {
  answer,
  cell,
  command,
  drag,
  eventually,
  holds,
  idle,
  link,
  linked,
  marked,
  open,
  pickExample,
  saved,
  shows,
} from "./browser.js";

/** Clues on every other cell of every other row, which keep the engine busy for minutes. */
function lattice(side) {
  let state = 1;
  const mines = Array.from({ length: side * side }, () => (state = (state * 48271) % 2147483647) % 5 < 2);
  const around = [-side - 1, -side, 1 - side, -1, 1, side - 1, side, side + 1];
  const tile = (row, column) =>
    row % 2 && column % 2 ? around.filter((step) => mines[row * side + column + step]).length : "?";
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => tile(row, column)).join(""),
  ).join("\n");
}

test("the opening example and an expert position have the command's figures", async (t) => {
  const page = await open(t, "#mines/");
  for (const cells of [108, 480]) {
    await eventually(() => page.locator("#position [role=gridcell]").count(), cells);
    await idle(page);
    const text = await linked(page);
    const { odds, safe, mined, wrong_flags } = answer("mines odds", text);
    const chances = await page.$$eval("#position [role=gridcell]", (all) => all.map((cell) => cell.dataset.chance));
    assert.deepEqual(
      chances.map((chance) => (chance ? Number(chance) : null)),
      odds.flat(),
    );
    assert.deepEqual([await marked(page, "mined"), await marked(page, "wrong")], [mined, wrong_flags]);
    assert.deepEqual(await marked(page, "covered:is(.safe, .wrong)"), safe);
    assert.equal(await page.textContent("#exact-count"), command("mines count --exact", text).trim());
    await pickExample(page, "An expert opening");
  }
});

test("a row is counted as it is typed, also modulo 10^9+7", async (t) => {
  const page = await open(t, "#mines/?01???");
  await shows(page, "#layouts", "4");
  await page.fill("#position-text", "?".repeat(100));
  await shows(page, "#exact-count", String(2n ** 100n));
  assert.equal(await page.textContent("#layouts"), "≈ 1.27 × 1030");
  assert.match(await page.textContent("#residue"), new RegExp(`: ${2n ** 100n % 1_000_000_007n}$`));
});

test("cells are painted by mouse and keyboard, and a stroke is undone as one", async (t) => {
  const page = await open(t, link("mines", "3x2x1\n???\n???"));
  await drag(page, cell(page, [1, 1]), cell(page, [1, 2]));
  await holds(page, "#position-text", "3x2x1\n11?\n???");
  await shows(page, "#layouts", "2");
  await page.check("[name=brush][value=F]");
  await cell(page, [2, 1]).click();
  for (const key of ["ArrowRight", "*", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await eventually(() => linked(page), "3x2x1\n11?\nF*F");
  await eventually(
    () => marked(page, "wrong"),
    [
      [2, 1],
      [2, 3],
    ],
  );
  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
  await holds(page, "#position-text", "3x2x1\n???\n???");
  await page.click("#redo");
  await holds(page, "#position-text", "3x2x1\n11?\n???");
});

test("the size and total change a position, and a bad one is refused", async (t) => {
  const page = await open(t, link("mines", "1?"));
  for (const [field, value, text] of [
    ["#height", "2", "1?\n??"],
    ["#total", "1", "2x2x1\n1?\n??"],
  ]) {
    await page.fill(field, value);
    await page.keyboard.press("Enter");
    await holds(page, "#position-text", text);
  }
  await page.fill("#width", "wide");
  await page.keyboard.press("Enter");
  await shows(page, "#size-problem", /“Width” cannot be wide;/);
  await page.click("#clear");
  await shows(page, "#layouts", "4");
});

test("an impossible position counts 0 and marks the clues in conflict", async (t) => {
  const page = await open(t, link("mines", "0?1?\n???5"));
  await shows(page, "#layouts", "0");
  assert.deepEqual(await marked(page, "conflict"), [[2, 4]]);
  await page.fill("#position-text", "3x2x6\n1??\n???");
  await shows(page, "#position-refusal", /a total of 1 to 3 would work; .* “Mines”/);
});

test("a hint marks the command's move and proof, and the next edit clears it", async (t) => {
  const page = await open(t, "#mines/");
  for (const example of ["A game under way", "A forced guess"]) {
    await pickExample(page, example);
    await idle(page);
    assert.deepEqual(await marked(page, "move"), []);
    await page.click("#hint");
    const hint = answer("mines hint", await linked(page));
    await eventually(() => marked(page, "move"), [hint.cell]);
    assert.deepEqual(
      [await marked(page, "proof"), hint.guess],
      [hint.steps[0]?.clues ?? [], example === "A forced guess"],
    );
    assert.ok((await page.textContent("#hint-text")).includes(hint.reason));
  }
});

test("an error points at its place, keeps the text and hides the old figures", async (t) => {
  const page = await open(t, "#mines/");
  await page.fill("#position-text", "1??\n?<b>");
  await shows(page, "#analyse-view .input-problem", /^Line 2, column 2: < is not a cell.* “Symbols”/);
  assert.equal(await page.locator("#analyse-view .input-problem code").first().textContent(), "<");
  assert.equal(await page.textContent("#layouts"), "–");
  await page.click("#analyse-view .input-problem button");
  assert.deepEqual(await page.$eval("#position-text", (area) => [area.value, area.selectionStart, area.selectionEnd]), [
    "1??\n?<b>",
    5,
    6,
  ]);
});

test("a legend settles symbols that could be read two ways", async (t) => {
  const page = await open(t, link("mines", ".1"));
  await page.fill("#analyse-view [name=meaning]", ".=covered");
  await page.keyboard.press("Enter");
  await shows(page, "#layouts", "1");
  assert.equal(await linked(page), "?1");
});

test("a dropped UTF-16 file of two positions keeps both through an edit", async (t) => {
  const page = await open(t, "#mines/");
  const bytes = [...Buffer.from("\uFEFF2x1x1\r\n??\r\n\r\n3x1x1\r\n???\r\n", "utf16le")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], "two.mine"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await shows(page, "#layouts", "2");
  await page.click("#analyse-view .next");
  await shows(page, "#layouts", "3");
  await cell(page, [1, 1]).click();
  await holds(page, "#position-text", "2x1x1\n??\n\n3x1x1\n1??");
});

test("a byte that is not UTF-8 among the cells is pointed at", async (t) => {
  const page = await open(t, "#mines/");
  const buffer = Buffer.from("1??\n?\xB7?", "latin1");
  await page.setInputFiles("#analyse-view [type=file]:not([accept])", {
    name: "old.txt",
    mimeType: "text/plain",
    buffer,
  });
  await shows(page, "#analyse-view .input-problem", /^Line 2, column 2: .*UTF-8/);
});

test("a layout gets advice that names no command", async (t) => {
  const page = await open(t, link("mines", command("mines generate beginner --seed 1 --to tatham")));
  await shows(page, "#analyse-view .input-problem", /give what a player sees/);
  assert.equal(await page.isVisible("#analyse-view .settle[data-setting=legend]"), false);
});

test("the page asks whether rows with a gap are one grid or several, and an edit keeps them apart", async (t) => {
  const page = await open(t, link("mines", "1??\n???\n\n???\n?2?"));
  await shows(page, "#analyse-view .input-problem", /another grid; choose one below/);
  await page.click("#analyse-view .settle button[value=several]");
  await shows(page, "#layouts", "12");
  await page.click("#analyse-view .next");
  await shows(page, "#layouts", "10");
  await cell(page, [1, 1]).click();
  await holds(page, "#position-text", "Input 1\n1??\n???\n\nInput 2\n1??\n?2?");
});

test("a file of a million cells is counted but not drawn", async (t) => {
  const page = await open(t, "#mines/");
  await page.setInputFiles("#analyse-view [type=file]:not([accept])", {
    name: "row.txt",
    mimeType: "text/plain",
    buffer: Buffer.alloc(1e6, "?"),
  });
  await shows(page, "#residue", /235042059$/);
  assert.ok(await page.isVisible("#position-too-large"));
  assert.equal((await saved(page, "#all-digits button")).trim().length, 301_030);
  await page.click("#copy-link");
  await shows(page, "#notice", /too long for a link/);
  await page.reload();
  await shows(page, "#residue", /235042059$/);
});

test("long work shows progress and can be cancelled, and never replaces a newer answer", async (t) => {
  const page = await open(t, "#mines/");
  await page.fill("#position-text", lattice(41));
  await page.click("#cancel");
  await shows(page, "#position-refusal", "This was cancelled.");
  assert.deepEqual([await page.textContent("#layouts"), await marked(page, "risky")], ["–", []]);

  await page.keyboard.press("Tab");
  await page.press("#analyse-view .retry", "Enter");
  await page.waitForSelector("#cancel");
  await page.keyboard.press("Escape");
  await shows(page, "#position-refusal", "This was cancelled.");
  assert.equal(await page.evaluate(() => document.activeElement.id), "hint");

  await page.click("#analyse-view .retry");
  await page.waitForSelector("#activity progress");
  await page.fill("#position-text", "?1?");
  await shows(page, "#layouts", "2");
  await page.waitForTimeout(500);
  assert.deepEqual([await page.textContent("#layouts"), await page.isVisible("#activity")], ["2", false]);
});

test("a large grid is drawn a part at a time, to the last cell", async (t) => {
  const page = await open(t, "#mines/");
  await page.evaluate(() => {
    window.counts = new Set();
    const note = () => window.counts.add(document.querySelectorAll("#position [role=gridcell]").length);
    new MutationObserver(note).observe(document.querySelector("#position"), { childList: true, subtree: true });
  });
  await page.fill("#position-text", `50x40x500\n${`${"?".repeat(50)}\n`.repeat(40)}`);
  await eventually(() => page.locator('#position [aria-label*="25.0% chance of a mine"]').count(), 2000);
  assert.deepEqual(await page.evaluate(() => [...window.counts]), [500, 1000, 1500, 2000]);
});

test("an error's link scrolls the text to the typo", async (t) => {
  const page = await open(t, link("mines", `${"????\n".repeat(80)}??x?`));
  await page.click("#analyse-view .input-problem button");
  await eventually(() => page.$eval("#position-text", (area) => area.scrollTop > area.scrollHeight / 2), true);
});

test("a long paste keeps the header that was typed before it", async (t) => {
  const page = await open(t, "#mines/");
  await page.fill("#position-text", "250000x1x1\n");
  await idle(page);
  await page.$eval("#position-text", (area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "?".repeat(250_000));
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await shows(page, "#layouts", "250,000");
});

test("odds with no mine total say so", async (t) => {
  const page = await open(t, link("mines", "1??\n???"));
  await eventually(() => page.isVisible("#no-total"), true);
  await page.fill("#total", "2");
  await eventually(() => page.isVisible("#no-total"), false);
});
