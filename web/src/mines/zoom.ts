// The size of a board's cells, by two buttons or a pinch. The browser's own zoom would push the rulers out of sight.

import { button, element } from "../dom.ts";

const STEP = 1.35;
const SMALLEST_PX = 8;
const LARGEST_PX = 72;

export class Zoom {
  private readonly surface: HTMLElement;
  /** The point of the surface that stays where it is, from its top left corner. */
  private anchor: { x: number; y: number } | undefined;

  /** `choose` is given the side of a cell, in pixels. */
  constructor(root: HTMLElement, choose: (side: number) => void) {
    this.surface = element(".surface", root);
    const resize = (side: number): void => choose(Math.round(Math.min(Math.max(side, SMALLEST_PX), LARGEST_PX)));
    button(".zoom-in", root).addEventListener("click", () => resize(this.side * STEP));
    button(".zoom-out", root).addEventListener("click", () => resize(this.side / STEP));
    this.listenForPinch(resize);
  }

  /** A side of 0 leaves the size to the styles. */
  show(side: number): void {
    const { surface } = this;
    const wanted = side > 0 ? `${side}px` : "";
    if (surface.style.getPropertyValue("--chosen") === wanted) return;
    const { x, y } = this.anchor ?? { x: surface.clientWidth / 2, y: surface.clientHeight / 2 };
    const [left, top, before] = [surface.scrollLeft + x, surface.scrollTop + y, this.side];
    surface.style.setProperty("--chosen", wanted);
    const growth = before > 0 ? this.side / before : 1;
    surface.scrollTo(left * growth - x, top * growth - y);
  }

  private get side(): number {
    return this.surface.querySelector<HTMLElement>(".ruler div")?.offsetWidth ?? 0;
  }

  private listenForPinch(resize: (side: number) => void): void {
    let sideForAPixel = 0;
    const follow = (event: TouchEvent): void => {
      const [first, second] = event.touches;
      this.anchor = undefined;
      if (!first || !second) return;
      if (event.cancelable) event.preventDefault();
      const { left, top } = this.surface.getBoundingClientRect();
      this.anchor = { x: (first.clientX + second.clientX) / 2 - left, y: (first.clientY + second.clientY) / 2 - top };
      const spread = Math.max(Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY), 1);
      if (event.type === "touchmove") resize(sideForAPixel * spread);
      else sideForAPixel = this.side / spread;
    };
    for (const type of ["touchstart", "touchmove", "touchend"] as const)
      this.surface.addEventListener(type, follow, { passive: false });
  }
}
