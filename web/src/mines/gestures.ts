// What a mouse, a finger and the keys do on a cell.

import { hasCommandKey, letterOf } from "../keys.ts";
import type { Grid } from "../parts/grid.ts";

const LONG_PRESS_MS = 400;
/** A finger that strays further than this is scrolling. */
const SLACK_PX = 10;
/** The bits of `MouseEvent.buttons`. */
const LEFT = 1;
const LEFT_AND_RIGHT = 3;
const MIDDLE = 4;

export interface Gestures<Place> {
  /** A click, a tap or Enter. */
  tap: (place: Place) => void;
  /** A right click, a long press or F. */
  flag?: (place: Place) => void;
  /** The middle button, or left and right together. */
  chord?: (place: Place) => void;
  /** W. */
  why: (place: Place) => void;
  /** Each cell that the mouse is pressed on or drawn over. If it says that it took the first, no tap follows. */
  stroke?: (place: Place, stroke: unknown) => boolean;
  /** A key for a tile. */
  type?: (place: Place, symbol: string) => void;
  /** Whether a click leaves the arrow keys to the page. */
  leavesFocus?: boolean;
}

type Act = "tap" | "flag" | "chord" | "why";

export function listenForGestures<Place>(
  grid: Grid,
  gestures: () => Gestures<Place>,
  placeOf: (index: number) => Place,
  signal: AbortSignal,
): void {
  const act = (name: Act, index: number): void => gestures()[name]?.(placeOf(index));
  /** Whether the press under way has had its effect, so that its click and its menu are ignored. */
  let isSpent = false;
  let isChording = false;
  let stroke: unknown;
  let finger: { x: number; y: number; timer: number } | undefined;

  grid.on("pointerdown", (index, { pointerType, clientX: x, clientY: y, isPrimary }) => {
    clearTimeout(finger?.timer);
    isSpent = isChording = false;
    const flag = (): void => {
      if (!isSpent) act("flag", index);
      isSpent = true;
    };
    finger =
      pointerType === "mouse"
        ? undefined
        : { x, y, timer: isPrimary && gestures().flag ? setTimeout(flag, LONG_PRESS_MS) : 0 };
  });
  const stray = ({ clientX, clientY }: PointerEvent): void => {
    if (finger && Math.hypot(clientX - finger.x, clientY - finger.y) > SLACK_PX) clearTimeout(finger.timer);
  };
  const lift = (): void => {
    clearTimeout(finger?.timer);
    stroke = undefined;
  };
  addEventListener("pointermove", stray, { signal });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, lift, { signal });

  grid.on("mousedown", (index, event) => {
    const { chord, leavesFocus, stroke: paint } = gestures();
    // The middle button would start to scroll.
    if (leavesFocus || (chord && event.buttons === MIDDLE)) event.preventDefault();
    if (chord && [LEFT_AND_RIGHT, MIDDLE].includes(event.buttons)) isSpent = isChording = true;
    // A finger must be free to scroll, so it paints by tapping. A second click may have been meant for a dialog.
    if (finger || event.buttons !== LEFT || event.detail > 1 || !paint?.(placeOf(index), event)) return;
    isSpent = true;
    stroke = event;
  });
  grid.on("pointerover", (index, { buttons }) => {
    if (stroke && buttons === LEFT) gestures().stroke?.(placeOf(index), stroke);
  });
  grid.on("mouseup", (index) => {
    if (isChording) act("chord", index);
    isChording = false;
  });
  grid.on("click", (index, { detail }) => {
    const isRepeat = detail > 1 && gestures().stroke;
    if (detail === 0 || !(isSpent || isRepeat)) act("tap", index);
  });
  // Android also reports a long press as a right click, before or after the timer.
  grid.on("contextmenu", (index, event) => {
    if (!gestures().flag) return;
    event.preventDefault();
    if (!isSpent) act("flag", index);
    isSpent ||= finger !== undefined;
  });
  grid.on("keydown", (index, event) => {
    isSpent = false;
    if (event.repeat || hasCommandKey(event)) return;
    const letter = letterOf(event);
    if (letter === "f" || letter === "w") act(letter === "f" ? "flag" : "why", index);
    const symbol = ["Backspace", "Delete"].includes(event.key) ? "?" : event.key;
    if (!/^[0-8?*]$/.test(symbol) || !gestures().type) return;
    event.preventDefault();
    gestures().type?.(placeOf(index), symbol);
  });
}
