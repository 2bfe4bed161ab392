// Puts the scripts, styles, markup and WebAssembly into `dist/index.html`. `build` runs it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const LARGEST = 2_000_000;

/** @type {(entry: string, define?: Record<string, string>) => string} */
const bundle = (entry, define = {}) =>
  buildSync({ entryPoints: [`src/${entry}`], bundle: true, minify: true, write: false, define }).outputFiles[0].text;

const script = bundle("main.ts", {
  WORKER_SOURCE: JSON.stringify(bundle("engine/worker.ts")),
  PACKED_WASM: JSON.stringify(
    gzipSync(readFileSync(new URL(import.meta.resolve("boardmath/boardmath.wasm"))), { level: 9 }).toString("base64"),
  ),
});
/** @type {Record<string, string | undefined>} */
const parts = {
  script,
  "script-hash": `sha256-${createHash("sha256").update(script).digest("base64")}`,
  style: bundle("styles/index.css"),
};
const page = readFileSync("src/index.html", "utf8").replace(
  /\{\{(.+?)\}\}/g,
  (_, name) => parts[name] ?? readFileSync(`src/${name}`, "utf8"),
);

const size = Buffer.byteLength(page);
if (size > LARGEST) throw new Error(`the page has ${size} bytes, over the limit of ${LARGEST}`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
console.log(`web/dist/index.html: ${(size / 1e6).toFixed(2)} MB`);
