// The fields of the form for a board's size, title and rules. An empty one takes its default.

import type { snakes } from "boardmath/slim";

import { wholeOrEmpty, wholes } from "./form.ts";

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
  faces: string;
  doubles: boolean;
  thirdAgain: string;
  miss: string;
  bump: boolean;
}

export function settingsOf({ title, squares, columns, rules }: snakes.Game): Settings {
  return {
    ...rules,
    title: title ?? "",
    squares: String(squares),
    columns: String(columns ?? ""),
    start: String(rules.start),
    die: rules.faces ? "" : rules.die,
    faces: rules.faces?.join(", ") ?? "",
    thirdAgain: rules.thirdAgain ?? "",
    enterOn: [rules.enterOn ?? []].flat().join(", "),
    miss: rules.miss.join(", "),
  };
}

export function withSettings(game: snakes.Game, typed: Partial<Settings>): snakes.Game {
  const before = settingsOf(game);
  const field = <Name extends keyof Settings>(name: Name): Settings[Name] => typed[name] ?? before[name];
  const squares = wholeOrEmpty("Squares", field("squares")) ?? DEFAULT_SQUARES;
  // The columns of a board of another size would rarely suit this one.
  const columns = typed.columns ?? (squares === game.squares ? before.columns : "");
  // A die or a spinner that is typed takes the place of the board's.
  const faces = wholes("Use a spinner", typed.faces ?? (typed.die?.trim() ? "" : before.faces));
  const die = (typed.die ?? (faces.length ? "" : before.die)).trim();
  return game.with({
    title: field("title") || null,
    squares,
    columns: wholeOrEmpty("Columns", columns),
    start: wholeOrEmpty("Start", field("start")) ?? 0,
    die: die || (faces.length ? undefined : 6),
    faces: faces.length ? faces : null,
    overshoot: field("overshoot") as snakes.Rules["overshoot"],
    chain: field("chain"),
    rollAgain: field("rollAgain"),
    doubles: field("doubles"),
    thirdAgain: (field("thirdAgain") || null) as snakes.Rules["thirdAgain"],
    enterOn: wholes("Enter on", field("enterOn")),
    miss: wholes("Miss a turn", field("miss")),
    bump: field("bump"),
  });
}
