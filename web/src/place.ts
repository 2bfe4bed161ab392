// An error at its place in a text, with a button that takes the cursor there.

import { make } from "./dom.ts";
import { withCode } from "./words.ts";

const CONTEXT = 24;

interface Placed {
  text: string;
  line: number;
  column: number;
  message: string;
}

export function pointAt(area: HTMLTextAreaElement, { text, line, column, message }: Placed): (Node | string)[] {
  const lines = text.split(/\r\n?|\n/, line);
  // Columns count code points, as the engine does.
  const characters = Array.from((lines[line - 1] ?? "").slice(0, 2 * (column + CONTEXT)));
  const part = (from: number, to: number): string => characters.slice(Math.max(from, 0), to).join("");
  const culprit = part(column - 1, column);
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, part(0, column - 1).length);
  const place = make("button", { type: "button", class: "link" }, `Line ${line}, column ${column}`);
  place.addEventListener("click", () => {
    // A box scrolls to its cursor when it gets the focus, but not to a selection.
    area.blur();
    area.setSelectionRange(start, start);
    area.focus();
    area.setSelectionRange(start, start + culprit.length);
  });
  const excerpt = [
    part(column - 1 - CONTEXT, column - 1),
    make("mark", {}, culprit || " "),
    part(column, column + CONTEXT),
  ];
  return [place, ...withCode(`: ${message}.`), make("code", { class: "excerpt" }, ...excerpt)];
}
