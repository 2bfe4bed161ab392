// Runs the command, to compare the package with it.

import { spawnSync } from "node:child_process";

export const ROOT = process.env.BOARDMATH_ROOT;

export function command(words, input = "") {
  return spawnSync(`${ROOT}/target/debug/boardmath`, [...words.split(" "), "--quiet"], { input, encoding: "utf8" })
    .stdout;
}

export const answers = (words, input) =>
  command(`${words} --json`, input)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
