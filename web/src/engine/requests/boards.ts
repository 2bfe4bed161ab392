// The requests that read, edit and draw a board of Snakes and Ladders.

import { BoardmathError, type Limits, snakes } from "boardmath/slim";

import { MOST_SHOWN_SQUARES, gameIn, gamesToEdit, written } from "./board-source.ts";
import { type Drafted, drafted } from "./drafts.ts";
import { wholeOrEmpty } from "./form.ts";
import { type Settings, settingsOf, withSettings } from "./settings.ts";
import { type Reading, type Source, reading, shown } from "./source.ts";

/** A route is cut short here, and sent with its full length. */
const MOST_LISTED = 200;
const MOST_NAMED_JUMPS = 10;

export interface Board extends Reading, Pick<snakes.Game, "title" | "caption" | "jumps"> {
  settings: Settings;
  miss: number[];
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
  /** Reads the text in this format. */
  | { settle: string };

export function readBoard(source: Source, limits: Limits): Board {
  const { games, notes } = snakes.read(source.text);
  const game = shown(source, games);
  const { title, squares, caption } = game;
  const { rolls, route, blocked } = game.solve(limits);
  const drawn = squares <= MOST_SHOWN_SQUARES ? { rows: game.rows(), jumps: game.jumps } : { rows: null, jumps: [] };
  const solution = { rolls, route: route.slice(0, MOST_LISTED), blocked: blocked?.reason ?? null };
  return {
    ...reading(games, notes),
    title,
    caption,
    settings: settingsOf(game),
    miss: game.rules.miss,
    ...drawn,
    ...solution,
  };
}

export function editBoard({ source, edit }: { source: Source; edit: BoardEdit }): string {
  const games = gamesToEdit(
    source.text,
    "settle" in edit ? { format: edit.settle as snakes.GameOptions["format"] } : {},
  );
  return written(source, games, edited(shown(source, games), edit));
}

export function setBoard({ source, typed }: { source: Source; typed: Partial<Settings> }): Drafted {
  return drafted(source, typed, (fields) => {
    const games = readWith(source.text, fields);
    const before = shown(source, games);
    const after = withSettings(before, fields);
    const kept = new Map(after.jumps);
    return { text: written(source, games, after), leftOut: describe(before.jumps.filter(([from]) => !kept.has(from))) };
  });
}

/** Whether the boards on show in two texts are the same, but for their titles. */
export function isSameBoard(sources: [Source, Source]): boolean {
  return new Set(sources.map((source) => JSON.stringify(gameIn(source).with({ title: null })))).size === 1;
}

export function draw({ source, view }: { source: Source; view: snakes.PictureOptions }, limits: Limits): string {
  return gameIn(source).toSvg({ ...view, ...limits });
}

/** What is typed may be just what the text left open. */
function readWith(text: string, { squares = "", start = "", die, overshoot }: Partial<Settings>): snakes.Game[] {
  try {
    return gamesToEdit(text);
  } catch (error) {
    if (!(error instanceof BoardmathError)) throw error;
    return gamesToEdit(text, {
      squares: wholeOrEmpty("Squares", squares),
      start: wholeOrEmpty("Start", start),
      die: die?.trim() || undefined,
      overshoot: overshoot as snakes.GameOptions["overshoot"],
    });
  }
}

function edited(game: snakes.Game, edit: BoardEdit): snakes.Game {
  if ("settle" in edit) return game;
  if ("drag" in edit) {
    const { from, to } = edit.drag;
    return game.jumpTouching(from) ? game.withJumpEndMoved(from, to) : game.withJump(from, to);
  }
  const jump = game.jumpTouching(edit.remove);
  return jump ? game.withoutJump(jump[0]) : game;
}

function describe(dropped: snakes.Jump[]): string | null {
  if (dropped.length === 0) return null;
  const names = dropped.slice(0, MOST_NAMED_JUMPS).map(([from, to]) => `${from}→${to}`);
  if (dropped.length > MOST_NAMED_JUMPS) names.push(`and ${dropped.length - MOST_NAMED_JUMPS} more`);
  return `Left out for lack of room: ${names.join(", ")}. More squares bring them back, until you next edit the board.`;
}
