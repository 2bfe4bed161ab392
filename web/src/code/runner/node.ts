// The ways to read and to print that a solution expects, from Node.js and from Codeforces' plain JavaScript.

import { USE_THE_COMMAND, Unjudged } from "./runtime.ts";

/** Far more than an answer, and than the end of a function's prints that a report shows. */
const KEPT_OUTPUT = 10_000;

type Listener = (text?: string) => void;

export class Exit extends Error {
  constructor(readonly status = 0) {
    super();
  }
}

/** Stands for a module or a global that the page lacks. Only calling it matters, since examples may just import it. */
export function lacking(name: string): unknown {
  const refuse = (): never => {
    throw new Unjudged(`the code uses \`${name}\`, which the page lacks; ${USE_THE_COMMAND}`);
  };
  const stand: unknown = new Proxy(function () {}, { get: () => stand, apply: refuse, construct: refuse });
  return stand;
}

interface Surroundings {
  globals: object;
  /** Gives the input to the listeners that the program has set up. */
  deliverInput: () => void;
  takeOutput: () => string;
}

export function surroundingsOf(input: string): Surroundings {
  const lines = input.split("\n").slice(0, -1);
  const listeners: [event: string, Listener][] = [];
  let output = "";
  const write = (text: unknown): void => {
    output += String(text);
    if (output.length > 2 * KEPT_OUTPUT) output = output.slice(-KEPT_OUTPUT);
  };
  const log = (...values: unknown[]): void => write(`${values.map(shown).join(" ")}\n`);
  const ignore = (): unknown => stream;
  const on = (event: string, listener: Listener): unknown => (listeners.push([event, listener]), stream);
  const question = (prompt: string, listener: Listener): unknown => (write(prompt), on("line", listener));
  const stream = {
    fd: 0,
    on,
    once: on,
    addListener: on,
    question,
    close: ignore,
    resume: ignore,
    pause: ignore,
    setEncoding: ignore,
  };
  const readFileSync = (_: unknown, encoding?: unknown): unknown =>
    encoding ? input : Object.assign(new TextEncoder().encode(input), { toString: () => input });
  const exit = (status?: number): never => {
    throw new Exit(status);
  };
  const process = {
    stdin: stream,
    stdout: { write },
    stderr: { write: ignore },
    env: {},
    argv: [],
    platform: "linux",
    exit,
  };
  const modules = new Map<string, unknown>([
    ["fs", { readFileSync, existsSync: () => false }],
    ["readline", { createInterface: () => stream }],
    ["process", process],
  ]);
  const module = { exports: {} };
  const require = Object.assign((name: string) => modules.get(name.replace("node:", "")) ?? lacking(name), {
    main: module,
  });
  const globals = {
    ...{ process, require, module, exports: module.exports },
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
    const given: [string, string?][] = [["data", input], ["line", lines[0]], ["end"], ["close"]];
    for (const [event, text] of given) for (const [heard, listener] of listeners) if (heard === event) listener(text);
  };
  const takeOutput = (): string => {
    const taken = output;
    output = "";
    return taken;
  };
  return { globals, deliverInput, takeOutput };
}

/** Much as Node.js logs it. Showing it must not throw, which would count against the solution. */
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
