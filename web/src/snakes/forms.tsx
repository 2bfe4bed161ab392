// The forms for a board's rules, and for designing one.

import type { VNode } from "preact";

import type { Settings } from "../engine/requests/settings.ts";
import { Button } from "../parts/button.tsx";
import { Check, Select, TextField, bound, boundToText } from "../parts/fields.tsx";
import { Problem } from "../parts/message.tsx";
import { decimal } from "../words.ts";
import { type State, UNITS, analysis, design, designing, rewrite, store } from "./model.ts";

const OVERSHOOTS = { stay: "Do not move", win: "Win", bounce: "Bounce back" };
const UNREAD: Settings = {
  ...{ title: "", squares: "", columns: "", start: "", die: "", enterOn: "" },
  ...{ overshoot: "stay", chain: false, rollAgain: false },
};

export function RulesCard(): VNode {
  const { board, fault } = analysis.outcome;
  const field = boundToText(store, rewrite, { ...((fault ? board : analysis.last.board)?.settings ?? UNREAD) });
  return (
    <div id="settings" class="card">
      <h2>Rules</h2>
      <div class="fields">
        <TextField id="square-count" to={field("squares")} placeholder="100">
          Squares
        </TextField>
        <TextField id="columns" to={field("columns")} placeholder="auto">
          Columns
        </TextField>
        <TextField id="start" to={field("start")} placeholder="0" title="0 is off the board">
          Start
        </TextField>
        <TextField
          id="die"
          to={field("die")}
          placeholder="6"
          inputMode="text"
          title="Faces (6), summed dice (2d6), or weights (1:1:1:1:1:3)"
        >
          Die
        </TextField>
        <Select id="overshoot" class="double" to={field("overshoot")} choices={OVERSHOOTS}>
          Past the end
        </Select>
        <TextField
          id="enter-on"
          to={field("enterOn")}
          placeholder="any"
          title="The roll that a token off the board waits for"
        >
          Enter on
        </TextField>
        <TextField id="title" class="double" to={field("title")} inputMode="text">
          Title
        </TextField>
      </div>
      <Check id="roll-again" to={field("rollAgain")}>
        Roll again on the highest roll
      </Check>
      <Check id="chain" to={field("chain")}>
        Follow jumps to a plain square
      </Check>
      <p id="caption" class="quiet figure">
        {board?.caption}
      </p>
    </div>
  );
}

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
        <TextField id="design-players" to={bound(store, "players")}>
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
