// On a phone each tab's answers and buttons are docked at the foot of the screen. The styles need its height.

const docks = [...document.querySelectorAll<HTMLElement>(".dock")];

export function measureDock(): void {
  const heights = docks.map((dock) => (getComputedStyle(dock).position === "fixed" ? dock.offsetHeight : 0));
  document.documentElement.style.setProperty("--dock", `${Math.max(...heights)}px`);
}

// The next frame, because the new height may resize what is observed.
const observer = new ResizeObserver(() => requestAnimationFrame(measureDock));
for (const dock of docks) observer.observe(dock);
