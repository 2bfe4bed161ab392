// An error at its place in a text, with a button that takes the cursor there.

import type { RefObject, VNode } from "preact";

import { Button } from "./button.tsx";
import { withCode } from "./message.tsx";

const CONTEXT = 24;

interface Props {
  area: RefObject<HTMLTextAreaElement | null>;
  text: string;
  line: number;
  column: number;
  message: string;
}

export function Place({ area, text, line, column, message }: Props): VNode {
  const lines = text.split(/\r\n?|\n/, line);
  // Columns count code points, as the engine does.
  const characters = Array.from((lines[line - 1] ?? "").slice(0, 2 * (column + CONTEXT)));
  const part = (from: number, to: number): string => characters.slice(Math.max(from, 0), to).join("");
  const culprit = part(column - 1, column);
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, part(0, column - 1).length);
  const select = (): void => {
    // A box scrolls to its cursor when it gets the focus, but not to a selection.
    area.current?.blur();
    area.current?.setSelectionRange(start, start);
    area.current?.focus();
    area.current?.setSelectionRange(start, start + culprit.length);
  };
  return (
    <>
      <Button class="link" onClick={select}>
        Line {line}, column {column}
      </Button>
      {withCode(`: ${message}.`)}
      <code class="excerpt">
        {part(column - 1 - CONTEXT, column - 1)}
        <mark>{culprit || " "}</mark>
        {part(column, column + CONTEXT)}
      </code>
    </>
  );
}
