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
  chain: "Follow jumps",
  die: "Die",
  enter_on: "Enter on",
  format: "Read as",
  ladders: "Ladders",
  legend: "Symbols",
  mean: "Length",
  mines: "Mines",
  minutes: "Length",
  overshoot: "Past the end",
  players: "Players",
  roll_again: "Roll again",
  seconds_per_turn: "Seconds a turn",
  snakes: "Snakes",
  squares: "Squares",
  start: "Start",
};

const TOO_LARGE = "try a smaller input, or the boardmath command";

/** By code or by setting, for where the library's remedy is something that the page cannot do. */
const REMEDIES: Record<string, string | undefined> = {
  cut_off: "press “No, it is whole”, or empty “Mines”",
  grids: "choose one below",
  layout_not_position: "give what a player sees, with ? for each covered cell",
  position_not_layout: "open it under “Analyse Minesweeper”",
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
  const remedy = REMEDIES[code] ?? REMEDIES[setting ?? ""] ?? error.remedyNaming(control);
  return { kind, message: remedy ? `${problem}; ${remedy}` : problem, setting, line, column, cells };
}

export function remarks(notes: Note[]): Remark[] {
  return notes.map((note) => ({ message: note.messageNaming(control), setting: note.setting }));
}

function control(setting: string, value: string | null): string {
  if (setting === "density") return "a line such as `Density: 20%` above the text";
  const label = LABELS[setting];
  if (!label) return `the boardmath command's \`${setting}\` setting`;
  return value === null ? `“${label}”` : `“${label}” \`${value}\``;
}
