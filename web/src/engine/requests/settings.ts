// The fields of the form for a board's size, title and rules. An empty one takes its default.

import type { snakes } from "boardmath/slim";

import { wholeOrEmpty } from "./form.ts";

const DEFAULT_SQUARES = 100;

export interface Settings {
  title: string;
  squares: string;
  columns: string;
  start: string;
  die: string;
  overshoot: string;
  chain: boolean;
  rollAgain: boolean;
  enterOn: string;
}

export function sizeIn(settings: Settings): { squares: number; columns: number | null } {
  return {
    squares: wholeOrEmpty("Squares", settings.squares) ?? DEFAULT_SQUARES,
    columns: wholeOrEmpty("Columns", settings.columns),
  };
}

export function rulesIn({ start, die, overshoot, chain, rollAgain, enterOn }: Settings): snakes.RuleOptions {
  return {
    start: wholeOrEmpty("Start", start) ?? 0,
    die: die.trim() || 6,
    overshoot: overshoot as snakes.Rules["overshoot"],
    chain,
    rollAgain,
    enterOn: wholeOrEmpty("Enter on", enterOn),
  };
}
