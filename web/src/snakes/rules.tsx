// The form for a board's size and rules. The rules read as sentences, and the rare ones are folded away.

import type { VNode } from "preact";

import type { Settings } from "../engine/requests/settings.ts";
import { Check, Select, TextField, boundToText } from "../parts/fields.tsx";
import { analysis, rewrite, store } from "./model.ts";

const OVERSHOOTS = { stay: "does not move", win: "wins", bounce: "bounces back" };
const THIRD_ROLLS = {
  "": "is played as usual",
  stop: "does not count",
  back: "undoes the whole turn",
  start: "sends you to the start",
};
const UNREAD: Settings = {
  ...{ title: "", squares: "", columns: "", start: "", die: "", faces: "", enterOn: "", miss: "" },
  ...{ overshoot: "stay", thirdAgain: "", chain: false, rollAgain: false, doubles: false, bump: false },
};

export function RulesCard(): VNode {
  const { board, fault } = analysis.outcome;
  const inText = (fault ? board : analysis.last.board)?.settings ?? UNREAD;
  const field = boundToText(store, rewrite, { ...inText });
  const rareRules = [inText.faces, inText.doubles, inText.thirdAgain, inText.chain].filter(Boolean).length;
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
          placeholder={inText.faces ? "spinner" : "6"}
          inputMode="text"
          title="Faces (6), summed dice (2d6), or weights (1:1:1:1:1:3)"
        >
          Die
        </TextField>
        <TextField id="title" class="double" to={field("title")} inputMode="text">
          Title
        </TextField>
      </div>
      <Check id="roll-again" to={field("rollAgain")}>
        Roll again after {inText.die === "6" ? "a six" : "the highest roll"}
      </Check>
      <Check id="bump" to={field("bump")}>
        Land on a token to send it home
      </Check>
      <Select id="overshoot" class="sentence" to={field("overshoot")} choices={OVERSHOOTS}>
        A roll past the end
      </Select>
      <TextField id="enter-on" class="sentence" to={field("enterOn")} placeholder="any, or 1, 6" inputMode="text">
        Enter on a roll of
      </TextField>
      <TextField id="miss" class="sentence" to={field("miss")} placeholder="none, or 7, 12" inputMode="text">
        Miss a turn on squares
      </TextField>
      <details id="rare-rules">
        <summary>More rules{rareRules > 0 && ` (${rareRules} in use)`}</summary>
        <TextField id="faces" class="sentence" to={field("faces")} placeholder="such as 0, 1, 2" inputMode="text">
          Use a spinner with
        </TextField>
        <Check id="doubles" to={field("doubles")}>
          Roll again after doubles
        </Check>
        <Select id="third-again" class="sentence long" to={field("thirdAgain")} choices={THIRD_ROLLS}>
          A third six or double in a row
        </Select>
        <Check id="chain" to={field("chain")}>
          Follow jumps to a plain square
        </Check>
      </details>
      <p id="caption" class="quiet figure">
        {board?.caption}
      </p>
    </div>
  );
}
