// The two problems, as the page words them.

import minesExample from "../../../examples/solutions/mines_buggy.py";
import snakesExample from "../../../examples/solutions/snakes_buggy.py";

export const PROBLEMS = {
  snakes: {
    title: "LeetCode 909, Snakes and Ladders",
    noun: "board",
    shape: "Paste your function snakesAndLadders, bare or in its class. LeetCode's imports are supplied.",
    example: snakesExample,
  },
  mines: {
    title: "Codeforces 404D, Minesweeper 1D",
    noun: "field",
    shape: "Paste your program. It reads one field, such as ?01???, and prints its count modulo 10^9+7.",
    example: minesExample,
  },
};

export type Game = keyof typeof PROBLEMS;
