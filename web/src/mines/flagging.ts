// The gestures that flag a cell: a right click, the F key and a long press.

import type { Grid } from "../grid.ts";

const LONG_PRESS_MS = 400;
/** A finger that strays further than this is scrolling. */
const SLACK_PX = 10;

export function onFlagGesture(grid: Grid, flag: (index: number) => void): void {
  let press: { index: number; x: number; y: number; hasFlagged: boolean } | undefined;
  let timer: number | undefined;
  // Android also reports a long press as a right click, before or after the timer.
  const flagOnce = (): void => {
    if (!press || press.hasFlagged) return;
    press.hasFlagged = true;
    flag(press.index);
  };
  addEventListener("pointerdown", ({ target, pointerType, isPrimary, clientX: x, clientY: y }) => {
    clearTimeout(timer);
    const index = grid.indexOf(target);
    press =
      index !== undefined && pointerType !== "mouse" && isPrimary ? { index, x, y, hasFlagged: false } : undefined;
    timer = setTimeout(flagOnce, LONG_PRESS_MS);
  });
  addEventListener("pointermove", ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLACK_PX) clearTimeout(timer);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer));
  grid.on("contextmenu", (index, event) => {
    event.preventDefault();
    if (press) flagOnce();
    else flag(index);
  });
  const dropClick = (event: MouseEvent): void => {
    if (press?.hasFlagged && event.detail > 0) event.stopPropagation();
  };
  grid.element.addEventListener("click", dropClick, { capture: true });
  grid.on("keydown", (index, event) => {
    if (event.key.toLowerCase() === "f" && !event.ctrlKey && !event.metaKey) flag(index);
  });
}
