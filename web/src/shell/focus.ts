// When the control that has the keyboard goes from the screen, one near it takes over.

const USABLE = ":is([role=gridcell][tabindex='0'], button.primary, summary):not([inert] *)";

export function keepFocusOnPage(): void {
  /** The element that last had the keyboard's focus, and then those around it. */
  let path: Element[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((each) => each instanceof Element);
    // A tap is not followed, or a phone's keyboard could come up unasked.
    if (!path[0]?.matches(":focus-visible")) path = [];
  });
  addEventListener("pointerdown", () => (path = []), { capture: true });
  const observer = new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const nearest = path.find((each) => each.isConnected && each.querySelector(USABLE));
    path = [];
    nearest?.querySelector<HTMLElement>(USABLE)?.focus({ preventScroll: true });
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
