// Each tab's state and history in the browser's storage: across a reload, and for some tabs after closing too.

import { read, write } from "../state/kept.ts";
import type { Saved } from "../state/store.ts";
import { TABS } from "./tabs.ts";
import type { TabName } from "./views.ts";

/** How much of a tab a reload would bring back. */
export type Kept = "all" | "state" | "nothing";

export interface Stored extends Saved {
  /** Names the link that the state grew from. */
  origin?: string;
}

/** Stands in for a state that did not fit, so that the page can say so afterwards. */
const LOST = "lost";

export function keep(name: TabName, stored: Stored): Kept {
  if (write("sessionStorage", name, JSON.stringify(stored))) return "all";
  if (write("sessionStorage", name, withoutHistory(stored))) return "state";
  write("sessionStorage", name, LOST);
  return "nothing";
}

export function keepAfterClosing(name: TabName, stored: Stored): void {
  if (!write("localStorage", name, JSON.stringify(stored))) write("localStorage", name, withoutHistory(stored));
}

export function recall(name: TabName): Stored | "lost" | null {
  const text = read("sessionStorage", name) ?? (TABS[name].isLasting ? read("localStorage", name) : null);
  return text === null || text === LOST ? text : (JSON.parse(text) as Stored);
}

const withoutHistory = (stored: Stored): string => JSON.stringify({ ...stored, past: [], future: [] });
