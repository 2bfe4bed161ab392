// The tab that analyses a position.

import type { VNode } from "preact";

import { TextField, bound } from "../../parts/fields.tsx";
import { InputCard, SettleForm } from "../../parts/input-card.tsx";
import { viewClass } from "../../parts/view-class.ts";
import { Chooser } from "./chooser.tsx";
import { EXAMPLES } from "./examples.ts";
import { Answers, FiguresCard } from "./figures.tsx";
import { analysis, edit, store } from "./model.ts";
import { PositionCard } from "./position.tsx";

export function AnalyseView(): VNode {
  const { input, reading, fault } = analysis.outcome;
  const legend = (
    <SettleForm setting="legend" settle={() => edit({ settle: { legend: store.state.meaning } })}>
      <TextField to={bound(store, "meaning")} inputMode="text" placeholder=".=covered,x=mine">
        Symbols
      </TextField>
      <button>Apply</button>
    </SettleForm>
  );
  const grids = (
    <SettleForm setting="grids" settle={(grids) => edit({ settle: { grids: grids as "one" | "several" } })}>
      <button value="one">One grid</button>
      <button value="several">Several grids</button>
    </SettleForm>
  );
  return (
    <section id="analyse-view" class={viewClass(store, analysis)} aria-label="Analyse Minesweeper">
      <PositionCard />
      <div class="column results">
        <Answers />
        <InputCard
          store={store}
          noun="Position"
          examples={EXAMPLES}
          source={input}
          reading={reading}
          fault={reading ? undefined : fault}
          forms={{ legend, grids }}
        >
          Paste or drop a screenshot, one row or a grid: <code>?</code> covered, <code>*</code> mine, <code>F</code>{" "}
          flag. A first line such as <code>9x9x10</code> gives the size and the mines.
        </InputCard>
        <FiguresCard />
      </div>
      <Chooser />
    </section>
  );
}
