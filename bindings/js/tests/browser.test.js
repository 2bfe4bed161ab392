// The package in a plain page and in a bundler, and the page that it carries.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { after, test } from "node:test";

import { ROOT } from "./command.js";

const { buildSync } = createRequire(`${ROOT}/package.json`)("esbuild");
const { launch } = await import(`${ROOT}/web/browsers.js`);

const server = createServer(async ({ url }, response) => {
  const file = await readFile(`.${new URL(url, "http://localhost").pathname}`).catch(() => null);
  response.writeHead(file ? 200 : 404, { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" });
  response.end(file);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

async function open(path) {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  return page;
}

test("the example game is won by following its hints", async () => {
  const page = await open("game/index.html");
  await page.click("[title='[1,1]']");
  for (let move = 0; move < 81 && (await page.textContent("#status")) !== "You won!"; move++) {
    await page.click("#hint");
    await page.keyboard.press("Enter");
  }
  assert.equal(await page.textContent("#status"), "You won!");
});

test("a bundler needs no setting", async () => {
  await writeFile(
    "entry.js",
    `import { mines } from "boardmath"; document.title = new mines.Position("?01???").count();`,
  );
  buildSync({ entryPoints: ["entry.js"], bundle: true, minify: true, outfile: "bundle.js" });
  await writeFile("bundled.html", `<script src="bundle.js"></script>`);
  assert.equal(await (await open("bundled.html")).title(), "4");
});

test("the page is in the package", async () => {
  const page = await open("node_modules/boardmath/dist/page.html#snakes/classic");
  await page.waitForSelector("main[aria-busy=false]");
  assert.equal(await page.textContent("#fewest-rolls"), "7");
});
