import * as fs from "fs";

const MOD: number = 1000000007;
let [none, wants, mine] = [1, 1, 0];
for (const c of fs.readFileSync(0, "utf8").trim()) {
  const is = (symbol: string, ways: number): number => (c === symbol || c === "?" ? ways : 0);
  [none, wants, mine] = [
    (is("0", none) + is("1", mine)) % MOD,
    (is("1", none) + is("2", mine)) % MOD,
    is("*", wants + mine) % MOD,
  ];
}
console.log((none + mine) % MOD);
