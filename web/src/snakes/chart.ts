// The chance of ending on each turn, as labelled bars.

import { element, make } from "../dom.ts";
import type { Bar } from "../engine/requests/boards.ts";

const MOST_TICKS = 6;

export function showChart(bars: Bar[], median: number | null): void {
  const first = bars[0]?.first ?? 0;
  const last = bars.at(-1)?.last ?? 0;
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const place = (turn: number): string => `left:${(100 * (turn - first + 0.5)) / (last - first + 1)}%`;
  const bar = ({ first: from, last: to, chance, percent }: Bar): HTMLElement => {
    const label = `${from === to ? `Turn ${from}` : `Turns ${from} to ${to}`}: ${percent} of games`;
    return make("li", { "aria-label": label, title: label, style: `height:${(100 * chance) / tallest}%` });
  };
  const marks = ticks(first, last).map((turn) => make("span", { class: "tick", style: place(turn) }, String(turn)));
  if (median !== null && median <= last) marks.push(make("span", { class: "median", style: place(median) }, "median"));
  element("#chart").hidden = bars.length === 0;
  element("#chart ol").replaceChildren(...bars.map(bar));
  element("#chart .marks").replaceChildren(...marks);
}

/** Round numbers from `first` to `last`. */
function ticks(first: number, last: number): number[] {
  const least = Math.max((last - first) / MOST_TICKS, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = [1, 2, 5].map((digit) => digit * power).find((size) => size >= least) ?? 10 * power;
  const lowest = Math.ceil(first / step);
  return Array.from({ length: Math.floor(last / step) - lowest + 1 }, (_, index) => (lowest + index) * step);
}
