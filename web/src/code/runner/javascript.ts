// Runs JavaScript and TypeScript, with what LeetCode, Codeforces and Node.js would supply.

import { transform } from "sucrase";

import queues from "../../../../src/bin/boardmath/testing/source/templates/queues.cjs";
import { Exit, lacking, surroundingsOf } from "./node.ts";
import type { Submission } from "./protocol.ts";
import { type Outcome, type Runtime, Unjudged, isStackOverflow } from "./runtime.ts";

const FILE = "solution";
const LIBRARY_GLOBALS = ["_", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"];
/** It comes first, so that an example call that throws cannot hide the function. */
const FINDERS = `arguments[0]([
  () => { const it = new Solution(); return (it.snakesAndLadders ?? it.snakes_and_ladders).bind(it); },
  () => Solution.snakesAndLadders.bind(Solution), () => snakesAndLadders, () => snakes_and_ladders,
  () => module.exports.snakesAndLadders, () => exports.default, () => module.exports,
]);`.replaceAll("\n", "");

type Script = (supplied: object, takeFinders: (finders: (() => unknown)[]) => void) => void;

const ownGlobals = new Set(Object.keys(globalThis));

export function javascriptRuntime({ game, language, code }: Submission): Runtime {
  const script = compiled(code, language === "ts");
  return { load: () => (game === "snakes" ? loadFunction(script) : (input) => runProgram(script, input)) };
}

/** Every line keeps its number. */
function compiled(code: string, isTypeScript: boolean): Script {
  const supplied = { ...queues, ...Object.fromEntries(LIBRARY_GLOBALS.map((name) => [name, lacking(name)])) };
  const names = Object.keys({ ...supplied, ...surroundingsOf("").globals }).join();
  try {
    const transforms = isTypeScript ? (["typescript", "imports"] as const) : (["imports"] as const);
    const body = transform(code.replace(/^#!.*/, ""), { transforms: [...transforms], disableESTransforms: true }).code;
    const enclose = (0, eval)(`({${names}}) => function () { ${FINDERS} ${body}\n}\n//# sourceURL=${FILE}`) as (
      supplied: object,
    ) => (takeFinders: unknown) => void;
    return (globals, takeFinders) => {
      // A variable that was never declared is a global, and a fresh process would not have it.
      for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
      enclose({ ...supplied, ...globals })(takeFinders);
    };
  } catch (error) {
    const reason = (error as Error).message.replace(/ \((\d+):\d+\)$/, ", in line $1");
    throw new Unjudged(`this does not compile as ${isTypeScript ? "TypeScript" : "JavaScript"}: ${reason}`);
  }
}

function loadFunction(script: Script): (input: string) => Outcome {
  const { globals, takeOutput } = surroundingsOf("");
  let finders: (() => unknown)[] = [];
  const find = (): ((board: unknown) => unknown) | undefined => {
    for (const finder of finders) {
      try {
        const found = finder();
        if (typeof found === "function") return found as (board: unknown) => unknown;
      } catch {
        // The code has no such name.
      }
    }
    return undefined;
  };
  try {
    script(globals, (given) => (finders = given));
  } catch (error) {
    // Once the function is there, an error comes from the code's examples.
    if (!find()) throw error instanceof Unjudged ? error : new Unjudged(`the code does not load: ${describe(error)}`);
  }
  if (!find()) throw new Unjudged("the code has no function `snakesAndLadders`");
  takeOutput();
  return (input) => {
    const { answer, ...outcome } = attempted(() => find()?.(JSON.parse(input)));
    const text = ["string", "object"].includes(typeof answer) ? JSON.stringify(answer) : String(answer);
    return { ...outcome, output: outcome.exception === null ? text.slice(0, 200) : "", printed: takeOutput() };
  };
}

function runProgram(script: Script, input: string): Outcome {
  const { globals, deliverInput, takeOutput } = surroundingsOf(`${input}\n`);
  const { exception, isTooDeep } = attempted(() => {
    script(globals, () => undefined);
    deliverInput();
  });
  return { output: takeOutput(), printed: "", exception, isTooDeep };
}

function attempted(work: () => unknown): Pick<Outcome, "exception" | "isTooDeep"> & { answer?: unknown } {
  try {
    return { answer: work(), exception: null };
  } catch (error) {
    if (error instanceof Unjudged) throw error;
    if (error instanceof Exit) return { exception: error.status ? `it exited with status ${error.status}` : null };
    return { exception: describe(error), isTooDeep: isStackOverflow(error) };
  }
}

function describe(error: unknown): string {
  const line = error instanceof Error ? new RegExp(`${FILE}:(\\d+)`).exec(error.stack ?? "")?.[1] : undefined;
  return line ? `${String(error)}, in line ${line}` : String(error);
}
