// The requests of the tab that plays Minesweeper.

import { type Limits, mines } from "boardmath/slim";

import { seed, whole } from "./form.ts";
import { Refusal } from "./messages.ts";
import { type Hint, MOST_SHOWN_CELLS, type Table, shownField, shownHint, shownTable } from "./shown.ts";

/** What the form chose. */
export interface Choice {
  /** A name, or the fields of a custom size. */
  size: string | Record<keyof mines.Size, string>;
  noGuess: boolean;
  seed: string;
}

export type Gesture = { click: mines.Cell } | { flag: mines.Cell } | { chord: mines.Cell };

/** A game's layout and moves. The page keeps it, and only these requests look inside. */
export type GameRecord = object;

/** What the first version of the page kept. Its cells count from 1. */
interface FirstRecord {
  layout: string;
  moves: ({ open: mines.Cell } | { flag: mines.Cell })[];
}

/** A game with the position that its player sees. */
export interface Played {
  record: GameRecord;
  text: string;
}

/** The table before the first click. A choice that would fail at that click is refused now. */
export function emptyTable(choice: Choice): Table {
  const size = sizeOf(choice);
  seed(choice.seed);
  if (choice.noGuess) new mines.Generator(size);
  const position = mines.Position.covered(size.width, size.height, size.mines);
  return { field: shownField(position), flagsLeft: size.mines, firstClick: null, ending: null };
}

/** A new game after its first click, and the seed that dealt it. */
export function deal(
  { choice, start }: { choice: Choice; start: mines.Cell },
  limits: Limits,
): Played & { seed: string } {
  const size = sizeOf(choice);
  const seeded = { seed: seed(choice.seed) };
  const layout = choice.noGuess
    ? new mines.Generator(size, { start }).generate({ ...seeded, ...limits }).layout
    : mines.Layout.random(size, start, seeded);
  const game = new mines.Game(layout);
  game.open(start, { timeMs: Date.now() });
  return { ...played(game), seed: String(seeded.seed) };
}

/** The game after a gesture. If that ended it, `startedAt` is the time of its first click. */
export function play({
  record,
  gesture,
  timeMs,
}: {
  record: GameRecord;
  gesture: Gesture;
  timeMs: number;
}): Played & { startedAt: number | null } {
  const game = loaded(record);
  const before = game.outcome;
  if ("click" in gesture) game.click(gesture.click, { timeMs });
  else if ("chord" in gesture) game.chord(gesture.chord, { timeMs });
  else game.toggleFlag(gesture.flag, { timeMs });
  const hasEnded = game.outcome !== before;
  return { ...played(game), startedAt: hasEnded ? (game.moves[0]?.timeMs ?? timeMs) : null };
}

/** A game that an earlier version of the page kept. */
export function resume(record: GameRecord): Played {
  return played(loaded(record));
}

export function table(record: GameRecord): Table {
  return shownTable(loaded(record));
}

export function toRawvf(record: GameRecord): string {
  return loaded(record).toRawvf();
}

/** The `hint` is the proof of the mine if it was certain, and otherwise the move that the player had instead. */
export function judgeLoss(record: GameRecord, limits: Limits): { verdict: string; hint: Hint } | null {
  const loss = loaded(record).judgeLoss(limits);
  return loss && { verdict: loss.reason, hint: shownHint(loss.mineProof ?? loss.hint) };
}

function played(game: mines.Game): Played {
  return { record: game.toJSON(), text: String(game.position) };
}

function loaded(record: GameRecord): mines.Game {
  if (!("layout" in record)) return mines.Game.fromJSON(record);
  const { layout, moves } = record as FirstRecord;
  const game = new mines.Game(new mines.Layout(layout));
  const fromZero = ([row, column]: mines.Cell): mines.Cell => [row - 1, column - 1];
  for (const move of moves) {
    if ("open" in move) game.click(fromZero(move.open));
    else game.toggleFlag(fromZero(move.flag));
  }
  return game;
}

function sizeOf({ size: given }: Choice): mines.Size {
  const size = mines.parseSize(
    typeof given === "string"
      ? given
      : {
          width: whole("Width", given.width),
          height: whole("Height", given.height),
          mines: whole("Mines", given.mines),
        },
  );
  if (size.width * size.height > MOST_SHOWN_CELLS)
    throw new Refusal(`the page plays on up to ${MOST_SHOWN_CELLS} cells; give a smaller size`);
  return size;
}
