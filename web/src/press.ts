// While a control is held down, nothing is redrawn, so it cannot move before the click lands.

/** A finger's click comes a moment after it lifts. */
const CLICK_MS = 60;
/** A press on a cell that lasts longer is a stroke or a long press, whose effect must show. */
const TAP_MS = 300;

let press: { over: Promise<void>; end: () => void } | undefined;
let timer: number | undefined;

function endAfter(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    press?.end();
    press = undefined;
  }, delay);
}

function begin(): void {
  clearTimeout(timer);
  if (press) return;
  const { promise, resolve } = Promise.withResolvers<undefined>();
  press = { over: promise, end: () => resolve(undefined) };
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

addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("pointerup", () => endAfter(CLICK_MS));
for (const type of ["click", "pointercancel", "contextmenu", "blur"]) addEventListener(type, () => endAfter(0));

export const isPressed = (): boolean => press !== undefined;
export const released = async (): Promise<void> => press?.over;
