// The fields of the form for a board's size, title and rules. An empty one takes its default.

import type { snakes } from "boardmath/slim";

import { wholeOrEmpty } from "./form.ts";

export const DEFAULT_SQUARES = 100;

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

export function settingsOf({ title, squares, columns, rules }: snakes.Game): Settings {
  return {
    ...rules,
    title: title ?? "",
    squares: String(squares),
    columns: String(columns ?? ""),
    start: String(rules.start),
    enterOn: String(rules.enterOn ?? ""),
  };
}

export function withSettings(game: snakes.Game, typed: Partial<Settings>): snakes.Game {
  const before = settingsOf(game);
  const field = <Name extends keyof Settings>(name: Name): Settings[Name] => typed[name] ?? before[name];
  const squares = wholeOrEmpty("Squares", field("squares")) ?? DEFAULT_SQUARES;
  // The columns of a board of another size would rarely suit this one.
  const columns = typed.columns ?? (squares === game.squares ? before.columns : "");
  return game.with({
    title: field("title") || null,
    squares,
    columns: wholeOrEmpty("Columns", columns),
    start: wholeOrEmpty("Start", field("start")) ?? 0,
    die: field("die").trim() || 6,
    overshoot: field("overshoot") as snakes.Rules["overshoot"],
    chain: field("chain"),
    rollAgain: field("rollAgain"),
    enterOn: wholeOrEmpty("Enter on", field("enterOn")),
  });
}
