// While a control is held down, nothing is redrawn, so it cannot move before the click lands.

import { signal } from "@preact/signals";

/** A finger's click comes a moment after it lifts. */
const CLICK_MS = 60;
/** A press on a cell that lasts longer is a stroke or a long press, whose effect must show. */
const TAP_MS = 300;

export const isPressed = signal(false);
let press: PromiseWithResolvers<undefined> | undefined;
let timer: number | undefined;

export const released = (): Promise<void> => press?.promise ?? Promise.resolve();

function end(): void {
  press?.resolve(undefined);
  press = undefined;
  isPressed.value = false;
}

function endAfter(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(end, delay);
}

function begin(): void {
  clearTimeout(timer);
  press ??= Promise.withResolvers();
  isPressed.value = true;
}

function onPointerDown({ target, button }: PointerEvent): void {
  if (button !== 0 || !(target instanceof Element)) return;
  if (target.closest("button, label:not(:has(select)), summary")) {
    begin();
  } else if (target.closest("main[aria-busy=true] [role=gridcell]")) {
    // Only earlier work can move a board, so painting on one at rest shows at once.
    begin();
    endAfter(TAP_MS);
  }
}

/** A button's click is over here. That of a checkbox still has its change to come, which a redraw would undo. */
function onClick({ target }: MouseEvent): void {
  if (target instanceof Element && target.closest("button")) end();
  else endAfter(0);
}

addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("pointerup", () => endAfter(CLICK_MS));
addEventListener("click", onClick);
for (const type of ["pointercancel", "contextmenu", "blur"]) addEventListener(type, () => endAfter(0));
