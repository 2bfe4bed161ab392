// The requests that `web/engine` answers, and their replies.

/** A row and a column, from 1. */
export type Cell = readonly [row: number, column: number];
export type Jump = readonly [from: number, to: number];

/** An input as the command would read it, and which of its boards or positions is on show. */
export interface Source {
  text: string;
  index: number;
}

export interface FaultData {
  kind: string;
  /** Backquotes mark the user's own text. */
  message: string;
  /** The library's name for the setting that would help. */
  setting?: string;
  line?: number;
  column?: number;
  /** Clues that conflict. */
  cells?: Cell[];
}

export interface Note {
  message: string;
  /** The setting that would change what it remarks on. */
  setting: string | null;
}

export interface Reading {
  /** How many boards or positions the input holds. */
  items: number;
  notes: Note[];
}

export interface Field {
  width: number;
  height: number;
  total: string | null;
  /** A symbol for each cell, by rows; null where there are too many to show. */
  tiles: string | null;
}

/** A chance of a mine, and the same in per cent with no decimal and with one. */
export type Risk = readonly [chance: number, short: string, long: string];

export interface Odds {
  risks: (Risk | null)[] | null;
  safe: number;
  mined: number;
  wrongFlags: number;
  safest: readonly [Cell, percent: string] | null;
}

/** The library's step. Only a supposition has `steps`, `opening` and `closing`. */
export interface Step {
  clues: Cell[];
  safe: Cell[];
  mined: Cell[];
  text: string;
  steps?: Step[];
  opening?: string;
  closing?: string;
}

export interface Hint {
  guess: boolean;
  cell: Cell | null;
  given: Cell[];
  steps: Step[];
  reason: string;
  alternatives: (readonly [Cell, percent: string, isEqual: boolean])[];
}

export type PositionEdit =
  | { paint: { cell: Cell; symbol: string } }
  | { resize: { width: string; height: string; total: string } }
  | { settle: string }
  | "clear";

export type Gesture = { click: Cell } | { flag: Cell };

/** The fields of the form that chooses a game. */
export interface Choice {
  size: string;
  noGuess: boolean;
  seed: string;
}

/** A game's layout and moves. The page keeps it, and only the engine looks inside. */
export type GameRecord = object;

export interface Table {
  /** The position that the player sees. */
  text: string;
  field: Field;
  flagsLeft: number;
  ending: { exploded: Cell | null; mines: Cell[] } | null;
}

export interface Board extends Reading {
  title: string | null;
  squares: number;
  columns: number | null;
  rules: {
    start: number;
    die: string;
    overshoot: string;
    chain: boolean;
    roll_again: boolean;
    enter_on: number | null;
  };
  caption: string;
  /** The squares as drawn; null where there are too many to draw. */
  rows: (number | null)[][] | null;
  jumps: Jump[];
  rolls: number | null;
  route: { roll: number; land: number; to: number }[];
  blocked: string | null;
}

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

export type BoardEdit =
  { drag: { from: number; to: number } } | { remove: number } | { set: Settings } | { settle: string };

export type Bar = readonly [firstTurn: number, lastTurn: number, chance: number, percent: string];

export interface Study {
  mean: number | null;
  meanLog10: number | null;
  sd: number | null;
  median: number | null;
  quantiles: (readonly [chance: number, turn: number | null])[];
  bars: Bar[] | null;
  seats: (readonly [chance: number, percent: string])[];
  finishes: string;
  trapCount: number;
  traps: number[];
  detail: {
    squares: { square: number; visits: number | null }[];
    jumps: { from: number; to: number; uses: number | null; mean_change: number | null }[];
  } | null;
  notes: Note[];
}

/** What to draw: a sheet of `paper`, or else the board alone. */
export interface Picture {
  route: boolean;
  heat: boolean;
  paper: string | null;
}

export interface Order {
  mean: string;
  ladders: string;
  snakes: string;
  seed: string;
  settings: Settings;
}

/** For each request, what it is about and what it gives. */
interface Exchanges {
  decode: [number[], string];
  readPosition: [Source, Reading & { field: Field }];
  editPosition: [{ source: Source; edit: PositionEdit }, string];
  odds: [Source, Odds];
  count: [Source, { exact: string; residue: string | null }];
  hint: [Source, Hint];
  hintFor: [{ source: Source; cell: Cell }, Hint];
  nudge: [Source, { guess: boolean; wrong_flag: boolean }];
  emptyTable: [Choice, Table];
  deal: [{ choice: Choice; start: Cell }, GameRecord];
  /** Null if the gesture changes nothing. */
  play: [{ record: GameRecord; gesture: Gesture }, GameRecord | null];
  table: [GameRecord, Table];
  judgeLoss: [GameRecord, { verdict: string; hint: Hint } | null];
  builtInBoards: [null, (readonly [name: string, title: string])[]];
  readBoard: [Source, Board];
  editBoard: [{ source: Source; edit: BoardEdit }, { text: string; dropped: Jump[] }];
  study: [{ source: Source; players: string }, Study];
  draw: [{ source: Source; view: Picture }, string];
  store: [Source, string];
  design: [Order, { text: string; mean: number; isOnTarget: boolean }];
}

export type Name = keyof Exchanges;
/** Bytes travel to the worker as they are, and become numbers there. */
export type About<N extends Name> = N extends "decode" ? Uint8Array : Exchanges[N][0];
export type Answer<N extends Name> = Exchanges[N][1];

export interface Progress {
  stage: string;
  fraction: number;
}

export interface ToWorker {
  ask: Name;
  about: unknown;
}

export type FromWorker = { value: unknown } | { fault: FaultData } | { progress: Progress };
