// A quickest route, a roll at a time.

import type { snakes } from "boardmath/slim";
import type { VNode } from "preact";

import { grouped, sentence } from "../words.ts";

interface Props {
  route: snakes.Move[];
  /** How many rolls it has, if they are not all listed. */
  rolls?: number | null;
  /** Why there is none. */
  blocked: string | null | undefined;
}

export function Route({ route, rolls, blocked }: Props): VNode {
  const more = (rolls ?? 0) - route.length;
  return (
    <ol id="route" class="figure" aria-label="Each roll, and the square it lands on" tabindex={0}>
      {blocked && <li>{sentence(blocked)}</li>}
      {route.map(({ roll, land, to }, step) => (
        <li>
          <b role="img" aria-label={`roll a ${roll}`}>
            {roll}
          </b>
          {land === to
            ? ` ${to === route[step - 1]?.to ? "stays on" : "to"} ${land}`
            : ` to ${land}, ${to > land ? "up" : "down"} to ${to}`}
        </li>
      ))}
      {more > 0 && <li>and {grouped(more)} more</li>}
    </ol>
  );
}
