// Times the JavaScript package on the positions in a file, for `bench/run packages`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { mines } from "boardmath";

const PASSES = 31;

const cases = JSON.parse(readFileSync(process.argv[2], "utf8"));
const position = ({ board, mines: total }) => new mines.Position(board, { mines: total });
const positions = cases.map(position);
const works = {
  "Node.js, a call a position, from arrays": () => cases.map((one) => position(one).odds().chances),
  "Node.js, from a `Position`": () => positions.map((one) => one.odds().chances),
};

for (const [work, solveAll] of Object.entries(works)) {
  assert.deepEqual(
    solveAll().flat(2),
    cases.flatMap(({ chances }) => chances),
  );
  const times = Array.from({ length: PASSES }, () => {
    const started = performance.now();
    solveAll();
    return performance.now() - started;
  });
  const median = times.sort((a, b) => a - b)[PASSES >> 1];
  console.log(JSON.stringify({ work, seconds: median / 1000 / cases.length }));
}
