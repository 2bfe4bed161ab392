// The form for designing a board.

import type { VNode } from "preact";

import { Button } from "../parts/button.tsx";
import { Select, TextField, bound } from "../parts/fields.tsx";
import { Problem } from "../parts/message.tsx";
import { decimal } from "../words.ts";
import { type State, UNITS, analysis, design, designing, store } from "./model.ts";

/** Enter does not design, since that replaces the board. */
export function DesignCard(): VNode {
  return (
    <div id="design" class="card">
      <h2>Design a board</h2>
      <div class="fields">
        <TextField id="target-length" to={bound(store, "length")} inputMode="decimal">
          Length
        </TextField>
        <Select id="unit" class="double" to={bound(store, "unit")} choices={UNITS}>
          In
        </Select>
        <TextField
          id="design-players"
          to={bound(store, "players")}
          placeholder={String(analysis.last.seating?.players ?? 1)}
        >
          Players
        </TextField>
        <TextField id="ladders" to={bound(store, "ladders")} placeholder="auto">
          Ladders
        </TextField>
        <TextField id="snake-count" to={bound(store, "snakes")} placeholder="auto">
          Snakes
        </TextField>
        <TextField id="design-seed" to={bound(store, "seed")} placeholder="any">
          Seed
        </TextField>
        <Button class="primary double" isOff={designing.isRunning} onClick={({ detail }) => detail < 2 && design()}>
          Design
        </Button>
      </div>
      <p id="design-result" class="figure" role="status">
        {analysis.outcome.isDesigned && describeDesign(store.state)}
      </p>
      <Problem message={designing.problem} isRevealed />
    </div>
  );
}

function describeDesign({ designed, players, secondsPerTurn }: State): string {
  if (!designed) return "";
  const { isOnTarget, mean, minutes, seed } = designed;
  const isForOthers = minutes !== null && (designed.players !== players || designed.secondsPerTurn !== secondsPerTurn);
  if (isForOthers) return `Made this board from seed ${seed}.`;
  const verdict = isOnTarget ? "Made a board" : "That length is out of reach. This is the nearest board found,";
  const length = minutes === null ? `${decimal(mean)} turns` : `${minutes.toFixed(1)} minutes`;
  return `${verdict} with a mean of ${length}, from seed ${seed}.`;
}
