// Printing the board, and saving it, its chart and its tables.

import type { VNode } from "preact";

import type { Table } from "../engine/requests/lengths.ts";
import { type Ask, Slot } from "../engine/slot.ts";
import { download } from "../files.ts";
import { Button } from "../parts/button.tsx";
import { Check, Select, bound } from "../parts/fields.tsx";
import { Problem } from "../parts/message.tsx";
import { Svg, extentOf } from "../parts/svg.tsx";
import { released } from "../shell/press.ts";
import { Action } from "../state/action.ts";
import { wholeSource } from "../state/input.ts";
import { PAPERS, type State, playerSettingsOf, sheet, store } from "./model.ts";

const SVG = "image/svg+xml";
const TABLES: [Table, name: string, title?: string][] = [
  ["distribution", "Lengths", "The chance of ending on each turn"],
  ["squares", "Squares"],
  ["jumps", "Jumps"],
  ["matrix", "Matrix", "The chances of one roll, from row to column"],
];

const exporting = new Action(store);
const slot = new Slot();
let queue: Promise<unknown> = Promise.resolve();

/** One export waits for another, since the user wants both files. */
const exporter = (act: (state: State, ask: Ask) => Promise<void>) => (): void => {
  const done = Promise.all([store.settled(), queue]).then(([state]) => slot.run((ask) => act(state, ask)));
  queue = done.catch(() => undefined);
  exporting.follow(done);
};

async function readySheet(state: State): Promise<string> {
  wholeSource(state);
  if (sheet.outcome.fault) sheet.retry();
  const { svg, fault } = await sheet.done();
  if (fault) throw fault;
  return svg ?? "";
}

const printSheet = exporter(async (state) => {
  await readySheet(state);
  await released();
  await new Promise((drawn) => setTimeout(drawn));
  print();
});
const savePicture = exporter(async (state) => download("board.svg", SVG, await readySheet(state)));
const saveBoard = exporter(async (state, ask) =>
  download("board.json", "application/json", await ask("store", playerSettingsOf(state))),
);
const saveChart = exporter(async (state, ask) =>
  download("chart.svg", SVG, await ask("chart", playerSettingsOf(state))),
);
const saveTable = (table: Table): (() => void) =>
  exporter(async (state, ask) =>
    download(`${table}.csv`, "text/csv", await ask("csv", { ...playerSettingsOf(state), table })),
  );

export function ExportsCard(): VNode {
  return (
    <div id="exports" class="card">
      <h2>Take it with you</h2>
      <div class="row">
        <Select id="paper" class="check" to={bound(store, "paper")} choices={PAPERS}>
          Paper
        </Select>
        <Check id="print-route" to={bound(store, "printRoute")}>
          Route
        </Check>
        <Check id="print-visits" to={bound(store, "printVisits")}>
          Visits
        </Check>
      </div>
      <div class="row">
        <Button id="print" class="primary" onClick={printSheet}>
          Print
        </Button>
        <Button id="save-svg" onClick={savePicture}>
          Save picture
        </Button>
        <Button id="save-board" onClick={saveBoard}>
          Save board
        </Button>
      </div>
      <h3>Save the chart, or a table for a spreadsheet</h3>
      <div class="row">
        <Button id="save-chart" onClick={saveChart}>
          Chart
        </Button>
        {TABLES.map(([table, name, title]) => (
          <Button id={`save-${table}`} title={title} onClick={saveTable(table)}>
            {name}
          </Button>
        ))}
      </div>
      <Problem id="export-problem" message={exporting.problem} isRevealed />
    </div>
  );
}

/** What the browser prints in place of the page, once it is drawn. */
export function Sheet(): VNode | null {
  const { svg } = sheet.fresh;
  if (!svg) return null;
  const { width, height } = extentOf(svg);
  return (
    <>
      <style>{`@page sheet { size: ${width}mm ${height}mm; margin: 0 }`}</style>
      <Svg id="sheet" aria-hidden="true" source={svg} />
    </>
  );
}
