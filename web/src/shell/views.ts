// The page's views, by game and then by job, and which is on show.

import { batch, signal } from "@preact/signals";

export const GAMES = [
  {
    name: "Snakes and Ladders",
    short: "Snakes",
    jobs: [
      {
        tab: "snakes",
        name: "Board",
        purpose: "The fewest rolls, how long a game lasts, and who wins. Design a board and print it.",
      },
      {
        tab: "snakes-code",
        name: "Test code",
        purpose: "Find a board on which your solution to LeetCode 909 fails, and why.",
      },
    ],
  },
  {
    name: "Minesweeper",
    short: "Minesweeper",
    jobs: [
      {
        tab: "analyse",
        name: "Analyse",
        purpose: "Paste a screenshot or a position, for the safe cells, the odds and the reasons.",
      },
      { tab: "play", name: "Play", purpose: "Boards that never need a guess, with hints that explain themselves." },
      {
        tab: "review",
        name: "Review",
        purpose: "Open replays, and see what was skill, luck or a needless guess, and what you miss most.",
      },
      { tab: "practice", name: "Practice", purpose: "Find the safe cell, in puzzles from real games or your own." },
      {
        tab: "mines-code",
        name: "Test code",
        purpose: "Find a field on which your solution to Codeforces 404D fails, and why.",
      },
    ],
  },
] as const;

export type TabName = (typeof GAMES)[number]["jobs"][number]["tab"];
export type ViewName = TabName | "home";

export const activeView = signal<ViewName>("home");
/** The views that have been on show, the latest last. No work is done for the others. */
export const visited = signal<ViewName[]>([]);

export const wasVisited = (name: TabName): boolean => visited.value.includes(name);

export function showView(name: ViewName): void {
  batch(() => {
    activeView.value = name;
    visited.value = [...visited.value.filter((each) => each !== name), name];
  });
}
