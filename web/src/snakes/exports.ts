// Printing the board, and saving it, its chart and its tables.

import { download, element, onClick } from "../dom.ts";
import { type Ask, TaskSlot, report } from "../engine/task-slot.ts";
import type { Table } from "../engine/requests/lengths.ts";
import type { Source } from "../engine/requests/source.ts";
import { wholeSource } from "../state/input.ts";
import type { Store } from "../state/store.ts";
import { mountSvg } from "./picture.ts";
import { type State, onPaper, playerSettingsOf } from "./state.ts";

const SVG = "image/svg+xml";
const TABLES: Table[] = ["distribution", "squares", "jumps", "matrix"];

export function listenForExports(store: Store<State>): void {
  const slot = new TaskSlot();
  let queue: Promise<unknown> = Promise.resolve();
  const on = (selector: string, act: (ask: Ask, state: State, source: Source) => Promise<void>): void =>
    onClick(selector, () => {
      // One export waits for another, since the user wants both files.
      const done = Promise.all([store.settled(), queue]).then(([state]) =>
        slot.run((ask) => act(ask, state, wholeSource(state))),
      );
      queue = done.catch(() => undefined);
      report(element("#export-problem"), done);
    });

  on("#print", async (ask, state, source) => {
    showSheet(await ask("draw", { source, view: onPaper(state) }));
    print();
  });
  on("#save-svg", async (ask, state, source) =>
    download("board.svg", SVG, await ask("draw", { source, view: onPaper(state) })),
  );
  on("#save-board", async (ask, _, source) => download("board.json", "application/json", await ask("store", source)));
  on("#save-chart", async (ask, state, source) =>
    download("chart.svg", SVG, await ask("chart", playerSettingsOf(state, source))),
  );
  for (const table of TABLES) {
    on(`#save-${table}`, async (ask, state, source) =>
      download(`${table}.csv`, "text/csv", await ask("csv", { ...playerSettingsOf(state, source), table })),
    );
  }
}

/** Sets what the browser's own Print gives: this sheet, or else the page. */
export function showSheet(svg: string | undefined): void {
  document.body.classList.toggle("has-sheet", svg !== undefined);
  if (svg === undefined) return;
  const { width, height } = mountSvg(element("#sheet"), svg).viewBox.baseVal;
  element("#page-size").textContent = `@page sheet { size: ${width}mm ${height}mm; margin: 0 }`;
}
