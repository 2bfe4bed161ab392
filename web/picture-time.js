// Times a 1920x1080 screenshot, from its paste on a freshly opened page to the end of the frame that shows
// its odds. Run `web/build`, and then `node web/picture-time.js IMAGE...`. Each is set on a white screen of that size.

import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { PAGE, launch } from "./browsers.js";

async function timePaste(base64) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
  const screen = new OffscreenCanvas(1920, 1080);
  const scale = Math.min(1, screen.width / bitmap.width, screen.height / bitmap.height);
  const [width, height] = [bitmap.width * scale, bitmap.height * scale];
  const pen = screen.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, screen.width, screen.height);
  pen.drawImage(bitmap, (screen.width - width) >> 1, (screen.height - height) >> 1, width, height);
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([await screen.convertToBlob()], "image.png", { type: "image/png" }));

  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const started = performance.now();
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  while (!document.querySelector("main[aria-busy=false] .on-picture, #complaint:not(:empty)")) await nextFrame();
  return performance.now() - started;
}

const browser = await launch();
const times = [];
for (const path of process.argv.slice(2)) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(`${PAGE}#mines/1`);
  await page.waitForSelector("main[aria-busy=false]");
  times.push(await page.evaluate(timePaste, readFileSync(path, "base64")));
  console.log(`${basename(path)}: ${times.at(-1).toFixed(0)} ms ${await page.textContent("#complaint")}`);
  await page.close();
}
await browser.close();
times.sort((a, b) => a - b);
console.log(`Median ${times[times.length >> 1].toFixed(0)} ms, slowest ${times.at(-1).toFixed(0)} ms`);
