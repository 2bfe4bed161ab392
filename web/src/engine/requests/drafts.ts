// Applying the fields for a size or for rules to a text, so that a slip in one does not hold up the others.

import { toFault } from "./messages.ts";
import type { Source } from "./source.ts";

export type Values = Partial<Record<string, string | boolean>>;

export interface Rewritten {
  text: string;
  /** A sentence about what no longer fits. */
  leftOut: string | null;
}

export interface Drafted extends Rewritten {
  /** The fields that are not in force, and why the first of them is not. */
  refused?: string[];
  problem: string | null;
}

/** Applies all that is `typed`, or else as many of its fields as go together, in their order. */
export function drafted<Typed extends Values>(
  source: Source,
  typed: Typed,
  rewrite: (typed: Typed) => Rewritten,
): Drafted {
  const attempt = (names: string[]): Rewritten | string => {
    try {
      return rewrite(Object.fromEntries(names.map((name) => [name, typed[name]])) as Typed);
    } catch (error) {
      return toFault(error).message;
    }
  };
  const names = Object.keys(typed);
  const whole = attempt(names);
  if (typeof whole !== "string") return { ...whole, problem: null };

  let best: Rewritten = { text: source.text, leftOut: null };
  const accepted: string[] = [];
  const problems = new Map<string, string>();
  // A field may need a later one, as a start needs enough squares, so each has a second turn.
  for (const name of [...names, ...names]) {
    if (accepted.includes(name)) continue;
    const result = attempt([...accepted, name]);
    if (typeof result === "string") {
      problems.set(name, result);
    } else {
      best = result;
      accepted.push(name);
      problems.delete(name);
    }
  }
  return { ...best, refused: [...problems.keys()], problem: [...problems.values()][0] ?? null };
}
