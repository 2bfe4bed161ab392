// The tab for a board of Snakes and Ladders.

import type { VNode } from "preact";

import { bound, Select } from "../parts/fields.tsx";
import { InputCard, SettleForm } from "../parts/input-card.tsx";
import { viewClass } from "../parts/view-class.ts";
import { BoardCard } from "./board.tsx";
import { DesignCard } from "./design.tsx";
import { EXAMPLES } from "./examples.ts";
import { ExportsCard, Sheet } from "./exports.tsx";
import { Headlines, JumpsCard, LengthCard, RouteCard } from "./figures.tsx";
import { analysis, edit, store } from "./model.ts";
import { RulesCard } from "./rules.tsx";

const FORMATS = {
  matrix: "A matrix",
  jumps: "A list of jumps",
  board: "A board file",
  hackerrank: "HackerRank's input",
  baekjoon: "Baekjoon's input",
};

export function SnakesView(): VNode {
  const { input, board, fault } = analysis.outcome;
  const textFault = !board && fault?.data.kind !== "cancelled" ? fault : undefined;
  const format = (
    <SettleForm setting="format" settle={() => edit({ settle: store.state.meaning })}>
      <Select to={bound(store, "meaning")} choices={FORMATS}>
        Read as
      </Select>
      <button>Apply</button>
    </SettleForm>
  );
  return (
    <>
      <section id="snakes-view" class={viewClass(store, analysis)} aria-label="A board of Snakes and Ladders">
        <div class="column controls">
          <InputCard
            store={store}
            noun="Board"
            examples={EXAMPLES}
            source={input}
            reading={board}
            fault={textFault}
            forms={{ format }}
          >
            Paste or drop a matrix, a board file, a judge's input, or jumps such as <code>4 -&gt; 14</code>.
          </InputCard>
          <DesignCard />
          <RulesCard />
        </div>
        <BoardCard />
        <div class="column results">
          <Headlines isTextFaulty={textFault !== undefined} />
          <LengthCard />
          <RouteCard />
          <JumpsCard />
          <ExportsCard />
        </div>
      </section>
      <Sheet />
    </>
  );
}
