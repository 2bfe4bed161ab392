// Each tab's state and history across a reload, in the storage of this browser tab.

import type { Saved } from "../state/store.ts";
import type { Tab } from "./tab.ts";

/** How much of a tab a reload would bring back. */
export type Kept = "all" | "state" | "nothing";

/** Stands in for a state that did not fit, so that the page can say so afterwards. */
const LOST = "lost";

const keyOf = ({ name }: Tab): string => `boardmath/3/${name}`;

export function keep(tab: Tab): Kept {
  const saved = tab.store.save();
  if (write(tab, JSON.stringify(saved))) return "all";
  if (write(tab, JSON.stringify({ ...saved, past: [], future: [] }))) return "state";
  write(tab, LOST);
  return "nothing";
}

export function restore(tab: Tab): "restored" | "lost" | "absent" {
  const text = read(tab);
  if (text === null) return "absent";
  if (text === LOST) return "lost";
  tab.store.restore(JSON.parse(text) as Saved);
  return "restored";
}

// A browser may refuse storage altogether, as well as when it is full.

function write(tab: Tab, text: string): boolean {
  try {
    sessionStorage.setItem(keyOf(tab), text);
    return true;
  } catch {
    return false;
  }
}

function read(tab: Tab): string | null {
  try {
    return sessionStorage.getItem(keyOf(tab));
  } catch {
    return null;
  }
}
