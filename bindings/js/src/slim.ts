// The package without its WebAssembly. Call `load` before anything else.
//
// The classes of `mines/` and `snakes/` call the WebAssembly in `native/`, under the limits that `host.ts` keeps.
// `values.ts` prepares their arguments. An answer comes back as the library's JSON, which the generated `results/`
// turn into typed objects with the help of `convert.ts`; `messages.ts` does the same for errors and notes.

import * as native from "./native/native.js";

export type { Fraction } from "./convert.js";
export type { Limits, Progress } from "./host.js";
export { BoardmathError, type Naming, Note } from "./messages.js";
export * as mines from "./mines/index.js";
export type { Case, Counterexample, Report } from "./results/testing.js";
export * as snakes from "./snakes/index.js";
export type { Program, Run } from "./testing.js";
export type { Seeded, Source } from "./values.js";

/** Takes the bytes of `boardmath/boardmath.wasm`, or the `WebAssembly.Module` compiled from them. */
export function load(wasm: object): void {
  native.initSync({ module: wasm });
}

/** A chance in per cent, as the command prints it. It never rounds to 0% or 100%. */
export function percent(chance: number, decimals = 1): string {
  return native.percent(chance, decimals);
}
