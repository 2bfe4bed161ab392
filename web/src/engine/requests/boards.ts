// The requests of the tab for Snakes and Ladders.

import { BoardmathError, type Limits, percent, snakes } from "boardmath/slim";

import { decimal, seed, wholeOrEmpty } from "./form.ts";
import { type Remark, remarks } from "./messages.ts";
import { type Settings, rulesIn, sizeIn } from "./settings.ts";
import { type Reading, type Source, reading, shown, shownIndex } from "./source.ts";

/** The most that the library draws. */
const MOST_SHOWN_SQUARES = 2500;
/** A route is cut short here, and sent with its full length. */
const MOST_LISTED = 200;
/** Enough for any board that people play, and over within a second. */
const WORK = 100_000_000;
const MOST_BARS = 48;

export interface Board
  extends Reading, Pick<snakes.Game, "title" | "squares" | "columns" | "rules" | "caption" | "jumps"> {
  /** The squares as drawn; null where there are too many to draw. */
  rows: (number | null)[][] | null;
  rolls: number | null;
  route: snakes.Move[];
  blocked: string | null;
}

export type BoardEdit =
  /** Moves the end of a jump that lies on `from`, or else adds a jump. */
  | { drag: { from: number; to: number } }
  /** Removes the jump that starts on this square, or else one that ends there. */
  | { remove: number }
  | { set: Settings }
  /** Reads the text in this format. */
  | { settle: string };

export type Bar = snakes.Bar & { percent: string };

export interface Study extends Pick<
  snakes.Stats,
  "mean" | "meanLog10" | "sd" | "median" | "quantiles" | "traps" | "detail"
> {
  bars: Bar[];
  seats: (readonly [chance: number, percent: string])[];
  finishes: string;
  trapCount: number;
  notes: Remark[];
}

export interface Order {
  mean: string;
  ladders: string;
  snakes: string;
  seed: string;
  settings: Settings;
}

export function builtInBoards(): (readonly [name: string, title: string])[] {
  return snakes.builtIn().map((name) => [name, new snakes.Game(name).title ?? name]);
}

export function readBoard(source: Source, limits: Limits): Board {
  const { games, notes } = snakes.read(source.text);
  const game = shown(source, games);
  const { title, squares, columns, rules, caption } = game;
  const { rolls, route, blocked } = game.solve(limits);
  const drawn = squares <= MOST_SHOWN_SQUARES ? { rows: game.rows(), jumps: game.jumps } : { rows: null, jumps: [] };
  const solution = { rolls, route: route.slice(0, MOST_LISTED), blocked: blocked?.reason ?? null };
  return { ...reading(games, notes), title, squares, columns, rules, caption, ...drawn, ...solution };
}

/** The text after `edit`, in the stored format and with the input's other boards kept, and any jumps that it dropped. */
export function editBoard({ source, edit }: { source: Source; edit: BoardEdit }): {
  text: string;
  dropped: snakes.Jump[];
} {
  const games = readToEdit(source.text, edit);
  const before = shown(source, games);
  const after = edited(before, edit);
  const kept = new Map(after.jumps);
  return {
    text: games
      .with(shownIndex(source, games), after)
      .map((game) => JSON.stringify(game))
      .join("\n"),
    dropped: "set" in edit ? before.jumps.filter(([from]) => !kept.has(from)) : [],
  };
}

export function study({ source, players }: { source: Source; players: string }, limits: Limits): Study {
  const game = gameIn(source);
  const wanted = {
    players: wholeOrEmpty("Players", players),
    bars: MOST_BARS,
    detail: game.squares <= MOST_SHOWN_SQUARES,
  };
  const stats = game.stats({ ...wanted, work: WORK, ...limits });
  const { mean, meanLog10, sd, median, quantiles, detail } = stats;
  return {
    ...{ mean, meanLog10, sd, median, quantiles, detail },
    bars: (stats.bars ?? []).map((bar) => ({ ...bar, percent: percent(bar.chance) })),
    seats: (stats.seatOdds ?? []).map((chance) => [chance, percent(chance, 2)]),
    finishes: percent(stats.finishProbability, 2),
    trapCount: stats.traps.length,
    traps: stats.traps.slice(0, MOST_SHOWN_SQUARES),
    notes: remarks(stats.notes),
  };
}

export function draw({ source, view }: { source: Source; view: snakes.PictureOptions }, limits: Limits): string {
  return gameIn(source).toSvg({ ...view, ...limits });
}

export function store(source: Source): string {
  return `${JSON.stringify(gameIn(source))}\n`;
}

export function design(order: Order, limits: Limits): { text: string; mean: number; isOnTarget: boolean } {
  const { game, mean, isOnTarget } = snakes.design({
    mean: decimal("Mean turns", order.mean),
    ladders: wholeOrEmpty("Ladders", order.ladders),
    snakes: wholeOrEmpty("Snakes", order.snakes),
    seed: seed(order.seed),
    ...sizeIn(order.settings),
    ...rulesIn(order.settings),
    ...limits,
  });
  // The title of a built-in board that was on show is not the user's.
  const { title } = order.settings;
  const isOwnTitle = title !== "" && builtInBoards().every(([, builtIn]) => builtIn !== title);
  return { text: JSON.stringify(isOwnTitle ? game.with({ title }) : game), mean, isOnTarget };
}

function gameIn(source: Source): snakes.Game {
  return shown(source, snakes.read(source.text).games);
}

function readToEdit(text: string, edit: BoardEdit): snakes.Game[] {
  if ("settle" in edit) return snakes.read(text, { format: edit.settle as snakes.GameOptions["format"] }).games;
  if ("set" in edit && !text.trim()) return [new snakes.Game({ squares: sizeIn(edit.set).squares, jumps: [] })];
  try {
    return snakes.read(text).games;
  } catch (error) {
    if (!("set" in edit && error instanceof BoardmathError)) throw error;
    // The size may be just what a list of jumps lacked.
    return snakes.read(text, { squares: wholeOrEmpty("Squares", edit.set.squares) }).games;
  }
}

function edited(game: snakes.Game, edit: BoardEdit): snakes.Game {
  if ("settle" in edit) return game;
  if ("set" in edit) return game.with({ title: edit.set.title || null, ...sizeIn(edit.set), ...rulesIn(edit.set) });
  if ("drag" in edit) {
    const { from, to } = edit.drag;
    return game.jumpTouching(from) ? game.withJumpEndMoved(from, to) : game.withJump(from, to);
  }
  const jump = game.jumpTouching(edit.remove);
  return jump ? game.withoutJump(jump[0]) : game;
}
