// Times the testing of right solutions on the page, from the press of the button to the verdict. Run `web/build`, and
// then `node web/judge-time.js`.

import { readFileSync } from "node:fs";

import { PAGE, launch } from "./browsers.js";

const SOLUTIONS = ["snakes/function.py", "mines/table.py", "snakes/function.js", "snakes/function.ts"];
const RUNS = 5;

const browser = await launch();
for (const name of SOLUTIONS) {
  const [game, , language] = name.split(/[/.]/);
  const page = await browser.newPage();
  await page.goto(`${PAGE}#${game}-code?language=${language}/`);
  await page.fill("#code", readFileSync(new URL(`../tests/solutions/${name}`, import.meta.url), "utf8"));
  const times = [];
  for (let run = 0; run <= RUNS; run++) {
    await page.waitForSelector("main[aria-busy=false]");
    const started = performance.now();
    await page.click("#run");
    await page.waitForFunction(() => document.querySelector("main[aria-busy=false] #verdict.won"));
    times.push((performance.now() - started) / 1000);
  }
  const [first, ...later] = times;
  const median = later.sort((a, b) => a - b)[RUNS >> 1];
  console.log(`${name}: ${first.toFixed(1)} s at first, and then ${median.toFixed(1)} s`);
  await page.close();
}
await browser.close();
