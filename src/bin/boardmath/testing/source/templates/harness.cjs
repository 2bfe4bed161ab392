// Calls the function in the file that is named on each board, with LeetCode's globals supplied.

const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join, resolve } = require("node:path");
const { pathToFileURL } = require("node:url");

const CANNOT_SUPPLY = 97;
const [path, home] = process.argv.slice(2);
const exit = process.exit.bind(process);
const write = process.stdout.write.bind(process.stdout);
// Output to a pipe would otherwise wait for the event loop, and be lost in a hang or an exit.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);

Object.assign(globalThis, require("./queues.cjs"));

/** Supplies a global from a library of the user's, if the function turns out to use it. */
function supplyFrom(library, name) {
  const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
  const get = () => {
    try {
      const exported = createRequire(join(home, path))(library);
      return exported[name] ?? exported;
    } catch {
      console.error(`it uses ${name}, which LeetCode takes from ${library}; run \`npm install ${library}\``);
      exit(CANNOT_SUPPLY);
    }
  };
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}
supplyFrom("lodash", "_");
for (const kind of ["", "Min", "Max"]) supplyFrom("@datastructures-js/priority-queue", `${kind}PriorityQueue`);

const attempt = (get) => {
  try {
    return get();
  } catch {
    return undefined;
  }
};

/** Gives the solution afresh, from the file's scope or its exports. The file's first line sets it. */
let find;
globalThis.boardmathFind = (name, bare, owner) => {
  find = (exported) => {
    const Owner = attempt(owner);
    const holder = [attempt(() => new Owner()), Owner, exported, exported?.default].find((it) => it?.[name]);
    const candidates = [Owner && holder?.[name].bind(holder), attempt(bare), holder?.[name], exported?.default];
    return candidates.find((candidate) => typeof candidate === "function");
  };
};

async function load() {
  process.exit = () => {
    throw new Error("the file ends the process as it loads");
  };
  try {
    return await import(pathToFileURL(resolve(path)));
  } catch (error) {
    // Once the function is there, an error comes from the file's examples.
    if (!find?.() || String(error?.code).endsWith("MODULE_NOT_FOUND")) throw error;
  } finally {
    process.exit = exit;
  }
}

async function main() {
  const lines = readFileSync("boards.txt", "utf8").split("\n").slice(0, -1);
  const exported = await load();
  if (!find(exported)) throw new Error("it defines no function snakesAndLadders");
  write("#boardmath-answer \n");
  for (const line of lines) {
    const [side, ...cells] = line.split(" ").map(Number);
    const rolls = find(exported)(Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side)));
    const text = ["string", "object"].includes(typeof rolls) ? JSON.stringify(rolls) : String(rolls);
    write(`#boardmath-answer ${text.slice(0, 200)}\n`);
  }
  exit(0);
}

main().catch((error) => {
  const lines = String(error?.stack ?? error).split("\n");
  console.error(lines.filter((line) => !line.includes(__filename) && !line.includes("node:internal")).join("\n"));
  exit(1);
});
