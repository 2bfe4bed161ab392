// Puts the scripts, styles and WebAssembly into `dist/index.html`, and Python into a file beside it. `build` runs it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const LARGEST = 2_500_000;
const PYTHON_FILE = "boardmath-python.js";
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

const libraries = new Set();

const fileOf = (name) => readFileSync(new URL(import.meta.resolve(name)));
const packed = (bytes, level = 9) => gzipSync(bytes, { level }).toString("base64");
const hashOf = (text) => createHash("sha256").update(text).digest("base64");

function bundle(entry, constants = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`src/${entry}`],
    target: ["chrome125", "firefox128", "safari17.5"],
    loader: { ".py": "text" },
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    ...{ bundle: true, minify: true, metafile: true, write: false },
  });
  for (const path of Object.keys(metafile.inputs)) libraries.add(/^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]);
  return outputFiles[0].text;
}

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("node_modules/").at(-1)}:\n${readFileSync(`${folder}/${file}`, "utf8").replaceAll("--", "- -")}`;
}

const { version } = JSON.parse(fileOf("pyodide/package.json"));
const pyodide = Object.fromEntries(PYODIDE_FILES.map((name) => [name, packed(fileOf(`pyodide/${name}`), 6)]));
const python = `// Python for the boardmath page beside this file: the files of Pyodide ${version}, unchanged, gzipped and in base64.
// Pyodide is under the Mozilla Public License 2.0, with its source at https://github.com/pyodide/pyodide.
// It includes CPython, under the Python Software Foundation License.
globalThis.boardmathPython = ${JSON.stringify(pyodide)};
`;

const nonce = hashOf(python);
const script = bundle("main.tsx", {
  ENGINE_SOURCE: bundle("engine/worker.ts"),
  PACKED_WASM: packed(fileOf("boardmath/boardmath.wasm")),
  PACKED_RUNNER: packed(bundle("code/runner/worker.ts")),
  PYTHON_FILE,
  PYTHON_NONCE: nonce,
});
const parts = {
  script,
  "script-hash": `sha256-${hashOf(script)}`,
  "python-nonce": nonce,
  style: bundle("styles/index.css"),
  licences: [...libraries].filter(Boolean).sort().map(licenceOf).join("\n"),
};
const page = readFileSync("src/index.html", "utf8").replace(/\{\{(.+?)\}\}/g, (_, name) => parts[name]);

const size = Buffer.byteLength(page);
if (size > LARGEST) throw new Error(`the page has ${size} bytes, over the limit of ${LARGEST}`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
writeFileSync(`dist/${PYTHON_FILE}`, python);
console.log(
  `web/dist/index.html: ${(size / 1e6).toFixed(2)} MB; ${PYTHON_FILE}: ${(python.length / 1e6).toFixed(1)} MB`,
);
