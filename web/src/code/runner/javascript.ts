// Runs JavaScript and TypeScript, with what LeetCode, Codeforces and Node.js would supply.

import { transform } from "sucrase";

import { Exit, surroundingsOf } from "./node.ts";
import type { Submission } from "./protocol.ts";
import { type Outcome, type Runtime, Unjudged, isStackOverflow } from "./runtime.ts";

const FILE = "solution";
const NAMES = ["snakesAndLadders", "snakes_and_ladders"];

type Script = (supplied: object, takeFinders: (finders: (() => unknown)[]) => void) => void;

const ownGlobals = new Set(Object.keys(globalThis));

export function javascriptRuntime({ game, language, code }: Submission): Runtime {
  const script = compiled(code, language === "ts");
  return { load: () => (game === "snakes" ? loadFunction(script) : (input) => runProgram(script, input)) };
}

/** A statement that hands over a getter for each place where the function may be. It comes before any example can throw. */
function findersFor(code: string): string {
  const classes = ["Solution", ...Array.from(code.matchAll(/\bclass\s+([A-Z]\w*)/g), ([, name]) => name)];
  const owners = [...classes.flatMap((name) => [`new ${name}()`, name]), "module.exports"];
  const methods = owners.flatMap((owner) => NAMES.map((name) => `((it) => it.${name}.bind(it))(${owner})`));
  const places = [...methods, ...NAMES, "exports.default", "module.exports"];
  return `arguments[0]([${places.map((place) => `() => ${place}`).join()}]);`;
}

/** Every line keeps its number. */
function compiled(code: string, isTypeScript: boolean): Script {
  const names = Object.keys(surroundingsOf("").globals).join();
  try {
    const transforms = isTypeScript ? (["typescript", "imports"] as const) : (["imports"] as const);
    const body = transform(code.replace(/^#!.*/, ""), { transforms: [...transforms], disableESTransforms: true }).code;
    const enclose = (0, eval)(
      `({${names}}) => function () { ${findersFor(code)} ${body}\n}\n//# sourceURL=${FILE}`,
    ) as (supplied: object) => (takeFinders: unknown) => void;
    return (globals, takeFinders) => {
      // A variable that was never declared is a global, and a fresh process would not have it.
      for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
      enclose(globals)(takeFinders);
    };
  } catch (error) {
    const reason = (error as Error).message.replace(/ \((\d+):\d+\)$/, ", in line $1");
    throw new Unjudged(`this does not compile as ${isTypeScript ? "TypeScript" : "JavaScript"}: ${reason}`);
  }
}

function loadFunction(script: Script): (input: string) => Outcome {
  const { globals, takeOutput } = surroundingsOf("");
  let finders: (() => unknown)[] = [];
  const find = (): (() => unknown) | undefined =>
    finders.find((finder) => typeof attempted(finder).answer === "function");
  try {
    script(globals, (given) => (finders = given));
  } catch (error) {
    // Once the function is there, an error comes from the code's examples.
    if (!find()) throw error instanceof Unjudged ? error : new Unjudged(`the code does not load: ${describe(error)}`);
  }
  const finder = find() as (() => (board: unknown) => unknown) | undefined;
  if (!finder) throw new Unjudged("the code has no function `snakesAndLadders`");
  takeOutput();
  return (input) => {
    const { answer, ...outcome } = attempted(() => finder()(JSON.parse(input)));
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
