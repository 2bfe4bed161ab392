// The dialog that asks what is in a cell, and shows it close up if there is a screenshot.

import { effect, signal } from "@preact/signals";
import type { mines } from "boardmath/slim";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button, Close } from "../../parts/button.tsx";
import { capitalised, named } from "../../words.ts";
import { SYMBOLS, Tile } from "../key.tsx";
import { isSameCell, lookOf, tileIn } from "../looks.ts";
import { analysis, edit, shownPicture, store } from "./model.ts";

/** The cells to ask about in turn, and the step of the store that they belong to. */
const asking = signal<{ cells: mines.Cell[]; work: string }>();
/** While an answer is being put in, the next step of the store is its own. Any other, such as Undo, ends the asking. */
const isAnswering = signal(false);
effect(() => {
  if (!isAnswering.value && asking.value?.work !== store.work) asking.value = undefined;
});

export function askAbout(...cells: mines.Cell[]): void {
  asking.value = { cells, work: store.work };
}

async function answer(symbol: string): Promise<void> {
  const [cell, ...rest] = asking.value?.cells ?? [];
  if (!cell || isAnswering.value) return;
  isAnswering.value = true;
  edit({ paint: { cell, symbol } });
  await store.settled();
  askAbout(...rest);
  isAnswering.value = false;
}

export function Chooser(): VNode | null {
  const cell = asking.value?.cells[0];
  return cell ? <Dialog cell={cell} /> : null;
}

function Dialog({ cell }: { cell: mines.Cell }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const picture = shownPicture();
  const field = analysis.last.reading?.field;
  const doubt = field?.unsure.some((unsure) => isSameCell(unsure, cell))
    ? picture?.doubts.find((doubt) => isSameCell(doubt.cell, cell))
    : undefined;
  const likeliest = doubt?.symbol ?? (field && tileIn(field, cell));
  const close = (): void => askAbout();
  useLayoutEffect(() => {
    const own = dialog.current;
    own?.showModal();
    // Closing it gives the focus back to where it was.
    return () => own?.close();
  }, []);
  useLayoutEffect(() => dialog.current?.querySelector<HTMLElement>(".likeliest")?.focus(), [cell]);
  return (
    <dialog ref={dialog} id="chooser" class="card" aria-labelledby="chooser-question" onCancel={close}>
      <div class="row spaced">
        <h2 id="chooser-question">What is in {named(cell)}?</h2>
        <Close onClick={close} />
      </div>
      {picture && (
        <div class="close-up">
          <img
            alt="The cell in your screenshot"
            src={picture.address}
            style={{ "--row": cell[0], "--column": cell[1], "--rows": picture.rows, "--columns": picture.columns }}
          />
        </div>
      )}
      <div class="choices">
        {SYMBOLS.map((symbol) => (
          <Button
            value={symbol}
            class={symbol === likeliest ? "likeliest" : ""}
            aria-label={capitalised(lookOf(symbol).label)}
            // The second click of a double one was not meant for the next cell.
            onClick={({ detail }) => detail < 2 && void answer(symbol)}
          >
            <Tile symbol={symbol} />
          </Button>
        ))}
      </div>
    </dialog>
  );
}
