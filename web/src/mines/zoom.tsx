// The size of a board's cells, by buttons or a pinch. The browser's own zoom would push the rulers out of sight.

import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../parts/button.tsx";
import type { Binding } from "../parts/fields.tsx";

const STEP = 1.35;
const SMALLEST_PX = 8;
const LARGEST_PX = 72;

/** The side of a cell in pixels, or 0 to leave it to the styles. */
export type Zoom = Binding<number>;

const sideOnShow = (): number => document.querySelector<HTMLElement>(".minefield .ruler div")?.offsetWidth ?? 0;

function resize(zoom: Zoom, side: number): void {
  zoom.change(Math.round(Math.min(Math.max(side, SMALLEST_PX), LARGEST_PX)));
}

export function ZoomButtons({ zoom }: { zoom: Zoom }): VNode {
  return (
    <div class="row zoom">
      <Button class="zoom-out" aria-label="Zoom out" onClick={() => resize(zoom, sideOnShow() / STEP)}>
        −
      </Button>
      <Button
        class="zoom-reset"
        aria-label="Reset the zoom"
        title="Reset the zoom"
        isOff={zoom.value === 0}
        onClick={() => zoom.change(0)}
      >
        ↺
      </Button>
      <Button class="zoom-in" aria-label="Zoom in" onClick={() => resize(zoom, sideOnShow() * STEP)}>
        +
      </Button>
    </div>
  );
}

/** Gives the element that scrolls the board. A zoom keeps its middle, or the middle of a pinch, where it is. */
export function useZoomedSurface(zoom: Zoom): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ x: number; y: number }>(null);

  useLayoutEffect(() => {
    const surface = element.current as HTMLElement;
    const { x, y } = anchor.current ?? { x: surface.clientWidth / 2, y: surface.clientHeight / 2 };
    const left = surface.scrollLeft + x;
    const top = surface.scrollTop + y;
    const before = sideOnShow();
    surface.style.setProperty("--chosen", zoom.value > 0 ? `${zoom.value}px` : "");
    const growth = before > 0 ? sideOnShow() / before : 1;
    surface.scrollTo(left * growth - x, top * growth - y);
  }, [zoom.value]);

  useLayoutEffect(() => {
    const surface = element.current as HTMLElement;
    let sideForAPixel = 0;
    const follow = (event: TouchEvent): void => {
      const [first, second] = event.touches;
      anchor.current = null;
      if (!first || !second) return;
      if (event.cancelable) event.preventDefault();
      const { left, top } = surface.getBoundingClientRect();
      anchor.current = {
        x: (first.clientX + second.clientX) / 2 - left,
        y: (first.clientY + second.clientY) / 2 - top,
      };
      const spread = Math.max(Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY), 1);
      if (event.type === "touchmove") resize(zoom, sideForAPixel * spread);
      else sideForAPixel = sideOnShow() / spread;
    };
    for (const type of ["touchstart", "touchmove", "touchend"] as const)
      surface.addEventListener(type, follow, { passive: false });
  }, []);

  return element;
}
