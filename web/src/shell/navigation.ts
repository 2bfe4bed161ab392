// Keeps the address, the Back button and the storage in step with the tabs.
//
// A tab's state grows from the last link that it followed, its origin. Each entry of the browser's history notes that
// origin, so Back keeps the newer state of the same work, and follows the address only to another link's.

import { effect, signal, untracked } from "@preact/signals";

import { track } from "../state/activity.ts";
import { hashOf, parseLink } from "./address.ts";
import { complaint } from "./notices.ts";
import { type Kept, keep, keepAfterClosing, recall } from "./storage.ts";
import { follow, linkTo } from "./tab.ts";
import { TABS, TAB_NAMES } from "./tabs.ts";
import { type TabName, type ViewName, activeView, showView } from "./views.ts";

/** Recording waits for the figures, which it would hold up. Safari also refuses over ten addresses a second. */
const RECORD_AFTER_MS = 120;

/** What the page leaves in an entry of the browser's history. A link from elsewhere has none. */
interface Entry {
  view: ViewName;
  origin?: string;
}

export const kept = signal<Partial<Record<ViewName, Kept>>>({});
const origins = new Map<ViewName, string | undefined>();
const unrecorded = new Set<TabName>();
let isRecordDue = false;
let isLeaving = false;

const newOrigin = (): string => crypto.getRandomValues(new Uint32Array(1)).join("");

/** Shows what the storage kept, or else what the address says. */
export function followHistory(): void {
  const recalled = TAB_NAMES.map((name) => [name, recall(name)] as const);
  for (const [name, stored] of recalled) {
    const isRestored = stored !== null && stored !== "lost";
    if (isRestored) TABS[name].store.restore(stored);
    origins.set(name, isRestored ? stored.origin : newOrigin());
    watch(name);
  }
  arrive();
  for (const [name, stored] of recalled) if (stored === null || stored === "lost") TABS[name].store.forgetHistory();
  if (recalled.some(([, stored]) => stored === "lost"))
    complaint.value = "your last input was too large for the browser to keep; open it again";

  addEventListener("popstate", arrive);
  addEventListener("pagehide", keepAll);
  document.addEventListener("visibilitychange", keepAll);
  addEventListener("beforeunload", (event) => {
    isLeaving = true;
    keepAll();
    if (TAB_NAMES.some((name) => kept.value[name] === "nothing" && TABS[name].store.canUndo)) event.preventDefault();
  });
}

/** Turns to a view in a way that Back undoes. */
export function visit(name: ViewName): void {
  if (name === activeView.value) return;
  writeAddress();
  history.pushState(null, "");
  complaint.value = "";
  showView(name);
  writeAddress();
  scrollTo(0, 0);
}

function arrive(): void {
  const link = parseLink(location.hash);
  const entry = history.state as Entry | null;
  const linked = TAB_NAMES.find((name) => TABS[name].place === link.place);
  const view = entry?.view ?? linked ?? "home";
  const complaints =
    link.place && !linked ? [`this link leads to \`${link.place}\`, which this page does not have`] : [];
  // During a game the address holds the position, which is for the tab that analyses.
  if (view === linked && (!entry || entry.origin !== origins.get(view))) {
    origins.set(view, entry?.origin ?? newOrigin());
    unrecorded.add(view);
    const unknown = follow(TABS[view], link).join("`, `");
    if (link.isCut) complaints.push("this link was cut short, so the end of its input is missing");
    if (unknown) complaints.push(`this link has \`${unknown}\`, which this page does not know and has left out`);
  }
  complaint.value = complaints.join("; ");
  showView(view);
  recordSoon();
}

function watch(name: TabName): void {
  const { store } = TABS[name];
  let last = store.state;
  effect(() => {
    if (store.state === last) return;
    last = store.state;
    unrecorded.add(name);
    untracked(recordSoon);
  });
}

function recordSoon(): void {
  isLeaving = false;
  if (isRecordDue) return;
  isRecordDue = true;
  void track(async () => {
    await new Promise((resolve) => setTimeout(resolve, RECORD_AFTER_MS));
    isRecordDue = false;
    keepAll();
    // Chromium drops the history's entry if it is rewritten while a reload is under way.
    if (!isLeaving) writeAddress();
  });
}

function keepAll(): void {
  for (const name of unrecorded) {
    const stored = { ...TABS[name].store.save(), origin: origins.get(name) };
    kept.value = { ...kept.value, [name]: keep(name, stored) };
    if (TABS[name].isLasting) keepAfterClosing(name, stored);
  }
  unrecorded.clear();
}

function writeAddress(): void {
  const view = activeView.value;
  const entry: Entry = { view, origin: origins.get(view) };
  history.replaceState(entry, "", view === "home" ? "#" : hashOf(linkTo(TABS[view])).hash);
}
