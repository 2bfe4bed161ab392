// The parts of a large board that a count against the total is about, side by side.

import type { mines } from "boardmath/slim";
import type { VNode } from "preact";

import type { Field } from "../engine/requests/shown.ts";
import { type Explanation, indexIn, looksOf } from "./looks.ts";

/** A board up to this wide is in sight whole, even on a phone. */
const NARROW = 12;
/** Parts with more cells than this are easier to read on the board. */
const MOST_CELLS = 200;

const from = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The board itself serves the keyboard and screen readers. */
export function Corners({ field, explanation }: { field: Field; explanation: Explanation }): VNode | null {
  const parts = explanation.hint.areas.map(([first, last]) => ({
    rows: from(first[0], last[0]),
    columns: from(first[1], last[1]),
  }));
  const cells = parts.reduce((sum, { rows, columns }) => sum + rows.length * columns.length, 0);
  if (cells === 0 || cells > MOST_CELLS || !field.tiles || Math.max(field.width, field.height) <= NARROW) return null;
  const looks = looksOf(field, {}, explanation);
  const tile = (cell: mines.Cell): VNode => {
    const { kind = "", text, badge } = looks[indexIn(field, cell)] ?? {};
    return (
      <span class={`tile ${kind}`} data-badge={badge}>
        {text}
      </span>
    );
  };
  return (
    <div class="corners" aria-hidden="true">
      {parts.map(({ rows, columns }) => (
        <div style={{ "--columns": columns.length }}>
          <i />
          {columns.map((column) => (
            <i>{column + 1}</i>
          ))}
          {rows.map((row) => [<i>{row + 1}</i>, ...columns.map((column) => tile([row, column]))])}
        </div>
      ))}
    </div>
  );
}
