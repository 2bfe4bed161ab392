// Errors and notes, which can name each setting as the caller's own interface does.

import { type ErrorFields, toErrorFields } from "./results/errors.js";

/** Gives the words for a setting such as `roll_again`, and for any value that is suggested for it. */
export type Naming = (setting: string, value: string | null) => string;

/** A message is a list of these. */
type Part = string | { setting: string; value: string | null };

export interface ErrorData {
  fields: object;
  problem: string;
  remedy: Part[];
  excerpt: string | null;
}

interface NoteData {
  fields: { code: string; warning: boolean; setting?: string };
  parts: Part[];
}

const ErrorWithFields = Error as unknown as new (message: string) => Error & Readonly<ErrorFields>;

/** What is wrong, and what to do about it. The wording may change, but `kind` and `code` do not. */
export class BoardmathError extends ErrorWithFields {
  override readonly name = "BoardmathError";
  /** What is wrong, without the place or the remedy. */
  readonly problem: string;
  readonly #data: ErrorData;

  /** @internal */
  constructor(data: ErrorData, where: string | null = null) {
    const fields = toErrorFields(data.fields);
    if (fields.line !== null && fields.column !== null) where = `line ${fields.line}, column ${fields.column}`;
    const remedy = joined(data.remedy, asOption);
    const message = `${where ? `${where}: ` : ""}${data.problem}${remedy && `; ${remedy}`}`;
    super(message);
    Object.assign(this, fields, { message });
    this.problem = data.problem;
    this.#data = data;
  }

  /** What to do about it, with your own name for each setting. It may be empty. */
  remedyNaming(naming: Naming): string {
    return joined(this.#data.remedy, naming);
  }

  /**
   * For a text that was made from the caller's arrays, whose lines and columns mean nothing to them.
   * @internal
   */
  withExcerpt(): BoardmathError {
    const { fields, excerpt } = this.#data;
    const where = excerpt === null ? null : `at \`${excerpt}\``;
    return new BoardmathError({ ...this.#data, fields: { ...fields, line: null, column: null } }, where);
  }
}

/** A one-line remark about an input or a result. */
export class Note {
  readonly code: string;
  readonly message: string;
  /** Whether it points to a likely mistake, rather than to something routine. */
  readonly isWarning: boolean;
  /** The setting that would change what it remarks on. */
  readonly setting: string | null;
  readonly #parts: Part[];

  /** @internal */
  constructor({ fields, parts }: NoteData) {
    this.code = fields.code;
    this.message = joined(parts, asOption);
    this.isWarning = fields.warning;
    this.setting = fields.setting ?? null;
    this.#parts = parts;
  }

  /** The message, with your own name for each setting. */
  messageNaming(naming: Naming): string {
    return joined(this.#parts, naming);
  }
}

export function toNotes(json: string): Note[] {
  return (JSON.parse(json) as NoteData[]).map((note) => new Note(note));
}

function joined(parts: Part[], naming: Naming): string {
  return parts.map((part) => (typeof part === "string" ? part : naming(part.setting, part.value))).join("");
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
  if (setting === "faces") return `\`${name}: [${value}]\``;
  return `\`${name}: ${/^\d+$/.test(value) ? value : JSON.stringify(value)}\``;
}
