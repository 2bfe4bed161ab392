// A tab's answers and main buttons, which stay in sight. The styles need their height, to keep all else clear of them.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let dock: HTMLElement | null = null;

function measure(): void {
  const { style } = document.documentElement;
  const isAtFoot = dock !== null && getComputedStyle(dock).position === "fixed" && dock.offsetLeft === 0;
  style.setProperty("--dock", `${isAtFoot ? dock?.offsetHeight : 0}px`);
  style.setProperty("--dock-height", `${dock?.offsetHeight ?? 0}px`);
}

/** Scrolls to each element in turn once all is drawn, so the last wins where they do not all fit. */
export function reveal(elements: () => (Element | null | undefined)[]): void {
  queueMicrotask(() => {
    measure();
    for (const element of elements()) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

export function Dock({ name, children }: { name: string; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const own = (dock = element.current as HTMLElement);
    // The next frame, because the new height may resize what is observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(own);
    measure();
    return () => {
      observer.disconnect();
      if (dock === own) dock = null;
      measure();
    };
  }, []);
  return (
    <div ref={element} class="card dock">
      <h2 class="unseen">{name}</h2>
      {children}
    </div>
  );
}
