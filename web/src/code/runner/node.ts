// The ways to read and to print that a solution expects, from Node.js and from Codeforces' plain JavaScript.

import queues from "../../../../src/bin/boardmath/testing/source/templates/queues.cjs";
import { USE_THE_COMMAND, Unjudged } from "./runtime.ts";

/** Far more than an answer, and than the end of a function's prints that a report shows. */
const KEPT_OUTPUT = 10_000;
const LACKING_GLOBALS = ["_", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue", "setImmediate"];

type Listener = (text?: string) => void;

export class Exit extends Error {
  constructor(readonly status = 0) {
    super();
  }
}

/** Stands for something that the page lacks. Only using it matters, since examples may just import it. */
function lacking(name: string): unknown {
  const refuse = (): never => {
    throw new Unjudged(`the code uses \`${name}\`, which the page lacks; ${USE_THE_COMMAND}`);
  };
  const stand: unknown = new Proxy(function () {}, { get: () => stand, apply: refuse, construct: refuse });
  return stand;
}

/** A part of one of Node's objects. A use of the rest is the page's shortcoming, and not the solution's crash. */
function partOf<Members extends object>(name: string, members: Members): Members {
  const part: Members = new Proxy(members, {
    get: (_, key) =>
      key === "default" ? part : ((Reflect.get(members, key) as unknown) ?? lacking(`${name}.${String(key)}`)),
  });
  return part;
}

const bytesOf = (text: string): Uint8Array => Object.assign(new TextEncoder().encode(text), { toString: () => text });

interface Surroundings {
  globals: object;
  /** Gives the input to the listeners that the program has set up. */
  deliverInput: () => void;
  takeOutput: () => string;
}

export function surroundingsOf(input: string): Surroundings {
  const lines = input.split("\n").slice(0, -1);
  const chunks = [input];
  const listeners: [event: string, Listener][] = [];
  let output = "";
  const write = (text: unknown): void => {
    output += String(text);
    if (output.length > 2 * KEPT_OUTPUT) output = output.slice(-KEPT_OUTPUT);
  };
  const log = (...values: unknown[]): void => write(`${formatted(values)}\n`);
  const ignore = (): unknown => stdin;
  const on = (event: string, listener: Listener): unknown => (listeners.push([event, listener]), stdin);
  const stdin = partOf("stdin", {
    ...{ fd: 0, isTTY: false, on, once: on, addListener: on },
    ...{ close: ignore, resume: ignore, pause: ignore, setEncoding: ignore },
    question: (prompt: string, listener: Listener) => (write(prompt), on("line", listener)),
    read: () => chunks.pop() ?? null,
  });
  const process = partOf("process", {
    ...{ stdin, openStdin: () => stdin, stdout: partOf("stdout", { fd: 1, write }), stderr: { write: ignore } },
    ...{ env: {}, argv: [], platform: "linux" },
    exit(status?: number): never {
      throw new Exit(status);
    },
  });
  const writeSync = (stream: unknown, text: unknown): void => (stream === 2 ? undefined : write(text));
  const modules = new Map<string, object>(
    Object.entries({
      fs: {
        readFileSync: (_: unknown, encoding?: unknown) => (encoding ? input : bytesOf(input)),
        ...{ writeSync, writeFileSync: writeSync, existsSync: () => false },
      },
      os: { EOL: "\n" },
      readline: { createInterface: () => stdin },
      process,
      "@datastructures-js/queue": queues,
      "@datastructures-js/deque": queues,
    }),
  );
  const module = { exports: {} };
  const require = (name: string): unknown =>
    partOf(name, modules.get(name.replace("node:", "")) ?? (lacking(name) as object));
  const globals = {
    ...Object.fromEntries(LACKING_GLOBALS.map((name) => [name, lacking(name)])),
    ...queues,
    ...{
      process,
      require: Object.assign(require, { main: module }),
      module,
      exports: module.exports,
      global: globalThis,
    },
    Buffer: partOf("Buffer", {
      from: (text: unknown) => bytesOf(String(text)),
      concat: (all: unknown[]) => bytesOf(all.join("")),
    }),
    console: {
      ...console,
      log,
      info: log,
      debug: log,
      table: log,
      dir: log,
      error: ignore,
      warn: ignore,
      assert: ignore,
    },
    ...{ readline: () => lines.shift(), print: (...values: unknown[]) => write(`${values.join(" ")}\n`), write },
  };
  const deliverInput = (): void => {
    const given: [string, string?][] = [["readable"], ["data", input], ["line", lines[0]], ["end"], ["close"]];
    for (const [event, text] of given) for (const [heard, listener] of listeners) if (heard === event) listener(text);
  };
  const takeOutput = (): string => {
    const taken = output;
    output = "";
    return taken;
  };
  return { globals, deliverInput, takeOutput };
}

/** Much as Node.js logs them. */
function formatted(values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(shown).join(" ");
  const filled = first.replace(/%[dis]/g, (mark) => (rest.length > 0 ? shown(rest.shift()) : mark));
  return [filled, ...rest.map(shown)].join(" ");
}

/** Showing it must not throw, which would count against the solution. */
function shown(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  try {
    const isObject = value instanceof Object;
    const plain = isObject && Symbol.iterator in value ? [...(value as Iterable<unknown>)] : value;
    return typeof plain === "object" ? JSON.stringify(plain) : String(value);
  } catch {
    return "[object]";
  }
}
