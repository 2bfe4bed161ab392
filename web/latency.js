// Times edits to an expert position, from the key press to the end of the frame that shows the
// new odds. Run `web/build`, and then `node web/latency.js`.

import { PAGE, launch } from "./browsers.js";

const EDITS = 200;
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
await page.goto(`${PAGE}#mines/`);
for (const name of ["Examples", "An expert opening"]) await page.getByRole("button", { name }).click();
await page.waitForSelector('#position [data-index="479"].risky');

const times = await page.evaluate(async (edits) => {
  const cells = document.querySelectorAll("#position [role=gridcell]");
  const measured = { "in the page": [], "on screen": [] };
  for (let edit = 0; edit < edits; edit++) {
    await new Promise((resolve) => setTimeout(resolve, 200 + (edit % 17)));
    // A new clue out in the open changes the odds of nearly every cell, the last included.
    const changed = new Promise((resolve) => new MutationObserver(resolve).observe(cells[479], { attributes: true }));
    const started = performance.now();
    cells[33].dispatchEvent(new KeyboardEvent("keydown", { key: String(1 + (edit % 7)), bubbles: true }));
    await changed;
    measured["in the page"].push(performance.now() - started);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    measured["on screen"].push(performance.now() - started);
  }
  return measured;
}, EDITS);
await browser.close();

for (const [stage, all] of Object.entries(times)) {
  const [median, slow] = [0.5, 0.95].map((share) => all.sort((a, b) => a - b)[share * EDITS].toFixed(1));
  console.log(`New odds ${stage}: median ${median} ms, 95th percentile ${slow} ms`);
}
