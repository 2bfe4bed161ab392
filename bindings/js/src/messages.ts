// Errors and notes, which can name each setting as the caller's own interface does.

import type { Cell, ErrorData, NoteData, Phrase } from "./native/native.js";

/** Gives the words for a setting such as `roll_again`, and for any value that is suggested for it. */
export type Naming = (setting: string, value: string | null) => string;

/** What is wrong, and what to do about it. The wording may change, but `kind` and `code` do not. */
export class BoardmathError extends Error {
  override readonly name = "BoardmathError";
  readonly kind: ErrorData["kind"];
  readonly code: string;
  /** What is wrong, without the place or the remedy. */
  readonly problem: string;
  /** The setting that would help. */
  readonly setting: string | null;
  /** Where the fault is in a text, from 1. */
  readonly line: number | null;
  readonly column: number | null;
  /** Clues that conflict. */
  readonly cells: Cell[];
  /** If the clues can hold and it is quick to tell, the runs of mine totals that would work. */
  readonly totals: [first: number, last: number][];
  readonly #data: ErrorData;

  /** @internal */
  constructor(data: ErrorData, where = data.place && `line ${data.place.line}, column ${data.place.column}`) {
    const remedy = named(data.remedy, asOption);
    super(`${where ? `${where}: ` : ""}${data.problem}${remedy && `; ${remedy}`}`);
    this.kind = data.kind;
    this.code = data.code;
    this.problem = data.problem;
    this.setting = firstSetting(data.remedy);
    this.line = data.place?.line ?? null;
    this.column = data.place?.column ?? null;
    this.cells = data.cells;
    this.totals = data.totals;
    this.#data = data;
  }

  /** What to do about it, with your own name for each setting. It may be empty. */
  remedyNaming(naming: Naming): string {
    return named(this.#data.remedy, naming);
  }

  /**
   * For a text that was made from the caller's arrays, whose lines and columns mean nothing to them.
   * @internal
   */
  withExcerpt(): BoardmathError {
    const { place } = this.#data;
    return new BoardmathError({ ...this.#data, place: null }, place && `at \`${place.excerpt}\``);
  }
}

/** A one-line remark about an input or a result. */
export class Note {
  readonly code: string;
  readonly message: string;
  /** Whether it points to a likely mistake, rather than to a routine guess. */
  readonly isWarning: boolean;
  /** The setting that would change what it remarks on. */
  readonly setting: string | null;
  readonly #phrase: Phrase;

  /** @internal */
  constructor({ code, isWarning, phrase }: NoteData) {
    this.code = code;
    this.message = named(phrase, asOption);
    this.isWarning = isWarning;
    this.setting = firstSetting(phrase);
    this.#phrase = phrase;
  }

  /** The message, with your own name for each setting. */
  messageNaming(naming: Naming): string {
    return named(this.#phrase, naming);
  }
}

export function toNotes(notes: NoteData[]): Note[] {
  return notes.map((note) => new Note(note));
}

function firstSetting(phrase: Phrase): string | null {
  return phrase.settings[0]?.[0] ?? null;
}

function named({ pieces, settings }: Phrase, naming: Naming): string {
  const names = settings.map(([setting, value]) => naming(setting, value));
  return pieces.map((piece, index) => piece + (names[index] ?? "")).join("");
}

const OTHER_NAMES: Record<string, string | undefined> = {
  count: "Layout.fill()",
  explain: "explain()",
  first_click: "start",
  heat_map: "toSvg()",
  timeout: "timeoutMs",
};

function asOption(setting: string, value: string | null): string {
  const name = OTHER_NAMES[setting] ?? setting.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  if (value === null) return `\`${name}\``;
  return `\`${name}: ${/^\d+$/.test(value) ? value : JSON.stringify(value)}\``;
}
