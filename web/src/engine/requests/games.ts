// The requests of the tab that plays Minesweeper.

import { type Limits, mines } from "boardmath/slim";

import { seed, whole } from "./form.ts";
import { Refusal } from "./messages.ts";
import { type Field, type Hint, MOST_SHOWN_CELLS, shownField, shownHint } from "./shown.ts";

/** The fields of the form that chooses a game. */
export interface Choice {
  /** A name, or the three fields of a custom size with an `x` between. */
  size: string;
  noGuess: boolean;
  seed: string;
}

export type Gesture = { click: mines.Cell } | { flag: mines.Cell };

/** A game's layout and moves. The page keeps it, and only these requests look inside. */
export type GameRecord = object;

/** What the first version of the page kept. Its cells count from 1. */
interface FirstRecord {
  layout: string;
  moves: ({ open: mines.Cell } | { flag: mines.Cell })[];
}

export interface Table {
  /** The position that the player sees. */
  text: string;
  field: Field;
  flagsLeft: number;
  ending: { exploded: mines.Cell | null; mines: mines.Cell[] } | null;
}

/** The table before the first click. A choice that would fail at that click is refused now. */
export function emptyTable(choice: Choice): Table {
  const size = sizeOf(choice);
  seed(choice.seed);
  if (choice.noGuess) new mines.Generator(size);
  const position = mines.Position.covered(size.width, size.height, size.mines);
  return { text: String(position), field: shownField(position), flagsLeft: size.mines, ending: null };
}

/** The record of a new game, in which `start` has yet to be clicked. */
export function deal({ choice, start }: { choice: Choice; start: mines.Cell }, limits: Limits): GameRecord {
  const size = sizeOf(choice);
  const seeded = { seed: seed(choice.seed) };
  const layout = choice.noGuess
    ? new mines.Generator(size, { start }).generate({ ...seeded, ...limits }).layout
    : mines.Layout.random(size, start, seeded);
  return new mines.Game(layout).toJSON();
}

/** The record after `gesture`, or null if that changes nothing. */
export function play({ record, gesture }: { record: GameRecord; gesture: Gesture }): GameRecord | null {
  const game = loaded(record);
  const hasChanged = "click" in gesture ? game.click(gesture.click) : game.toggleFlag(gesture.flag);
  return hasChanged ? game.toJSON() : null;
}

export function table(record: GameRecord): Table {
  const { position, flagsLeft, outcome, exploded, layout } = loaded(record);
  const ending = outcome && { exploded, mines: layout.mines };
  return { text: String(position), field: shownField(position), flagsLeft, ending };
}

export function judgeLoss(record: GameRecord, limits: Limits): { verdict: string; hint: Hint } | null {
  const loss = loaded(record).judgeLoss(limits);
  return loss && { verdict: loss.reason, hint: shownHint(loss.hint) };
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

function sizeOf(choice: Choice): mines.Size {
  const [width = "", height = "", total, ...more] = choice.size.split("x");
  const size = mines.parseSize(
    total === undefined || more.length > 0
      ? choice.size
      : { width: whole("Width", width), height: whole("Height", height), mines: whole("Mines", total) },
  );
  if (size.width * size.height > MOST_SHOWN_CELLS)
    throw new Refusal(`the page plays on up to ${MOST_SHOWN_CELLS} cells; give a smaller size`);
  return size;
}
