// Errors and notes, with the page's own name for each setting.

import { BoardmathError, type Note, type mines } from "boardmath/slim";

export interface FaultData {
  kind: string;
  /** Backquotes mark the user's own text. */
  message: string;
  /** The library's name for the setting that would help. */
  setting?: string | null;
  line?: number | null;
  column?: number | null;
  /** Clues that conflict. */
  cells?: mines.Cell[];
}

export interface Remark {
  message: string;
  /** The setting that would change what it remarks on. */
  setting: string | null;
}

/** Something that the page itself will not take. */
export class Refusal extends Error {}

const LABELS: Record<string, string | undefined> = {
  at: "Tokens on",
  bump: "Land on a token",
  chain: "Follow jumps",
  cut: "Goes on past",
  density: "Level",
  die: "Die",
  doubles: "Roll again after doubles",
  enter_on: "Enter on",
  faces: "Use a spinner",
  format: "Read as",
  ladders: "Ladders",
  legend: "Symbols",
  mean: "Length",
  mines: "Mines",
  minutes: "Length",
  miss: "Miss a turn",
  overshoot: "A roll past the end",
  players: "Players",
  roll_again: "Roll again",
  seconds_per_turn: "Seconds a turn",
  snakes: "Snakes",
  squares: "Squares",
  start: "Start",
  third_again: "A third six or double",
};

/** The end of a remedy that offers a limit too, which the page has no field for. */
const RAISE_A_LIMIT = /, or raise “(work|memory)”$/;
const TOO_LARGE = "try a smaller input, or the boardmath command";

/** By code or by setting, for where the library's remedy is something that the page cannot do. */
const REMEDIES: Record<string, string | undefined> = {
  cut_off: "say on which sides the board ends, or give a level in place of “Mines”",
  total_needed: "choose a level, or for a whole board give “Mines”",
  grids: "choose one below",
  layout_not_position: "give what a player sees, with ? for each covered cell",
  position_not_layout: "open it under “Analyse”",
  lines: "give one grid with rows of the same length, or a single row",
  logic: "try fewer mines, or a board that may need a guess",
  exact: TOO_LARGE,
  memory: TOO_LARGE,
  timeout: TOO_LARGE,
};

/** Anything but a refusal is thrown on. */
export function toFault(error: unknown): FaultData {
  if (error instanceof Refusal) return { kind: "input", message: error.message };
  if (!(error instanceof BoardmathError)) throw error;
  const { kind, code, problem, setting, line, column, cells } = error;
  const own = isOnPage(setting) ? error.remedyNaming(control).replace(RAISE_A_LIMIT, "") : "";
  const remedy = REMEDIES[code] ?? REMEDIES[setting ?? ""] ?? own;
  return { kind, message: remedy ? `${problem}; ${remedy}` : problem, setting, line, column, cells };
}

/** A note's advice comes after its last semicolon, and is left out if the page cannot follow it. */
export function remarks(notes: Note[]): Remark[] {
  return notes.map((note) => {
    const message = note.messageNaming(control);
    return { message: isOnPage(note.setting) ? message : message.replace(/;[^;]*$/, ""), setting: note.setting };
  });
}

const isOnPage = (setting: string | null): boolean => setting === null || setting in LABELS;

function control(setting: string, value: string | null): string {
  const label = LABELS[setting] ?? setting;
  return value === null ? `“${label}”` : `“${label}” \`${value}\``;
}
