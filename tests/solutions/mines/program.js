import { readFileSync } from "node:fs";

const MOD = 1000000007;
const s = readFileSync(0, "utf8").trim();
const memo = new Int32Array(4 * s.length).fill(-1);

function ways(i, left, here) {
  if (i === s.length) return 1 - here;
  const key = 4 * i + 2 * left + here;
  if (memo[key] >= 0) return memo[key];
  let total = 0;
  for (let right = 0; right < 2; right++) {
    if (s[i] === "?" || s[i] === (here ? "*" : "012"[left + right])) total += ways(i + 1, here, right);
  }
  return (memo[key] = total % MOD);
}

console.log((ways(0, 0, 0) + ways(0, 0, 1)) % MOD);
