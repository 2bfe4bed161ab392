// Runs Python, in Pyodide. Its files come from the page, since this worker can fetch nothing.

import type { PyodideAPI, loadPyodide } from "pyodide";

import harness from "../../../../src/bin/boardmath/testing/source/templates/harness.py";
import { unpacked } from "../../bytes.ts";
import page from "./page.py";
import type { PythonFiles, Submission } from "./protocol.ts";
import { type Outcome, type Runtime, USE_THE_COMMAND, Unjudged } from "./runtime.ts";

const SIGINT = 2;

type PythonRun = (input: string) => string;

/** `page.py`, and the time at which Python is interrupted. */
export interface Python {
  module: {
    save(code: string): string | undefined;
    load_function(): PythonRun | string;
    load_program(): PythonRun;
  };
  deadline: number;
}

export async function startPython(files: PythonFiles): Promise<Python> {
  const fileAt = (address: string, type: string): Response =>
    new Response(unpacked(files[address.split("/").at(-1) ?? ""] ?? "").body, { headers: { "Content-Type": type } });
  const imported = async (name: string): Promise<unknown> =>
    import(URL.createObjectURL(await fileAt(name, "text/javascript").blob()));
  // Pyodide refuses a worker in which `importScripts` works.
  Object.assign(globalThis, {
    importScripts: undefined,
    fetch: (address: URL | string) => Promise.resolve(fileAt(String(address), "application/wasm")),
  });
  const loader = (await imported("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const { default: createPyodideModule } = (await imported("pyodide.asm.mjs")) as { default: never };
  const pyodide: PyodideAPI = await loader.loadPyodide({ indexURL: "file:///", createPyodideModule });
  const disk = pyodide.FS as { writeFile(path: string, text: string): void };
  disk.writeFile("harness.py", harness);
  disk.writeFile("page.py", page);
  const python = { module: pyodide.pyimport("page") as Python["module"], deadline: Infinity };
  // Python looks here for a signal every few steps. No other thread could write one, so reading it asks the clock.
  const signals = Object.defineProperty({}, 0, {
    get: () => (performance.now() > python.deadline ? SIGINT : 0),
    set: () => undefined,
  });
  pyodide.setInterruptBuffer(signals as Uint8Array);
  return python;
}

export function pythonRuntime(python: Python, { game, code }: Submission): Runtime {
  const reason = python.module.save(code);
  if (reason)
    throw new Unjudged(
      `this does not compile as Python: ${reason}; if it is in another language, choose that above it`,
    );
  return {
    load() {
      const run = game === "snakes" ? python.module.load_function() : python.module.load_program();
      if (typeof run === "string") throw new Unjudged(`the code does not load: ${run}`);
      return (input) => outcomeOf(run, input);
    },
    within(limitMs, work) {
      python.deadline = performance.now() + limitMs;
      try {
        return work();
      } catch (error) {
        if (performance.now() > python.deadline) return null;
        throw error;
      } finally {
        python.deadline = Infinity;
      }
    },
  };
}

function outcomeOf(run: PythonRun, input: string): Outcome {
  const outcome = JSON.parse(run(input)) as Outcome | { lacks: string };
  if ("lacks" in outcome)
    throw new Unjudged(`the code imports \`${outcome.lacks}\`, which the page lacks; ${USE_THE_COMMAND}`);
  return outcome;
}
