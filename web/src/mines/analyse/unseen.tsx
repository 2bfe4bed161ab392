// What a screenshot may not show, each a tap away: the sides past which the board goes on, and its mines.

import type { mines } from "boardmath/slim";
import type { VNode } from "preact";

import type { Level } from "../../engine/requests/positions.ts";
import type { Field } from "../../engine/requests/shown.ts";
import { Button } from "../../parts/button.tsx";
import { TextField, boundToText } from "../../parts/fields.tsx";
import { capitalised } from "../../words.ts";
import { analysis, edit, rewrite, shownPicture, store } from "./model.ts";

const SIDES: mines.Side[] = ["top", "bottom", "left", "right"];

export function Unseen({ field: { cutSides, total }, levels }: { field: Field; levels: Level[] }): VNode {
  const hasPicture = shownPicture() !== undefined;
  const isCut = cutSides.length > 0;
  const { odds } = analysis.last;
  const lacksTotal = total === null && (hasPicture || isCut || odds?.hasChances === false || Boolean(odds?.density));
  return (
    <div id="unseen" hidden={!hasPicture && !lacksTotal}>
      {(hasPicture || isCut) && (
        <div id="sides" class="chips" role="group" aria-label="Goes on past">
          <span>Goes on past</span>
          {SIDES.map((side) => (
            <Button
              aria-pressed={cutSides.includes(side)}
              onClick={() => edit({ side, goesOn: !cutSides.includes(side) })}
            >
              {capitalised(side)}
            </Button>
          ))}
        </div>
      )}
      {hasPicture && !isCut && (
        <div id="totals" class="chips">
          <TextField
            id="total"
            class="check"
            to={boundToText(store, rewrite, { total: String(total ?? "") })("total")}
            placeholder="?"
          >
            Mines
          </TextField>
          {lacksTotal &&
            levels.map(({ total }) => total && <Button onClick={() => edit({ total })}>{total} in all</Button>)}
        </div>
      )}
      {lacksTotal && (
        <div id="levels" class="chips" role="group" aria-label="Level">
          <span>Level</span>
          {levels.map(({ name, density, isInForce }) => (
            <Button
              aria-pressed={isInForce}
              title={`${density} of the cells are mines`}
              onClick={() => edit({ level: name })}
            >
              {capitalised(name)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
