// Which tab is on show, and keeping the address, the Back button and the storage in step with it.

import { track } from "../activity.ts";
import { element, onClick } from "../dom.ts";
import { type Link, hashOf, parseLink } from "./address.ts";
import { notify } from "./notice.ts";
import { type Kept, keep, restore } from "./storage.ts";
import type { Tab, TabName } from "./tab.ts";

/** Recording waits for the figures, which it would hold up. Safari also refuses over ten addresses a second. */
const RECORD_AFTER_MS = 120;

const TAB_OF: Record<Link["place"], TabName> = { snakes: "snakes", mines: "analyse", play: "play", review: "review" };

const WARNINGS: Record<Kept, string> = {
  all: "",
  state: "The browser has no room for the history, so you will not be able to undo after a reload.",
  nothing: "The browser cannot keep this, so a reload would lose it.",
};

/** What the page leaves in an entry of the browser's history. A link from elsewhere has none. */
interface Entry {
  view: TabName;
}

export class Tabs {
  active: Tab;
  private readonly unrecorded = new Set<Tab>();
  private readonly kept = new Map<Tab, Kept>();
  private isLeaving = false;

  constructor(private readonly all: Record<TabName, Tab>) {
    this.active = all.snakes;
    for (const tab of Object.values(all)) {
      tab.store.onSettled = () => this.onSettled(tab);
      onClick(`#${tab.name}-tab`, () => this.visit(tab.name));
    }
    addEventListener("popstate", () => this.arrive(() => true));
    addEventListener("pagehide", () => this.keepAll());
    document.addEventListener("visibilitychange", () => this.keepAll());
    addEventListener("beforeunload", (event) => {
      this.isLeaving = true;
      this.keepAll();
      if ([...this.kept].some(([{ store }, kept]) => kept === "nothing" && store.canUndo)) event.preventDefault();
    });
  }

  /** Shows what a reload kept, or else what the address says. */
  start(): void {
    const found = new Map(Object.values(this.all).map((tab) => [tab, restore(tab)]));
    const isReload = history.state !== null;
    this.arrive((tab) => !isReload || found.get(tab) !== "restored");
    for (const [tab, state] of found) if (state !== "restored") tab.store.forgetHistory();
    if ([...found.values()].includes("lost"))
      notify("Your last input was too large for the browser to keep. Please open it again.");
  }

  /** Turns to a tab in a way that Back undoes. */
  visit(name: TabName): void {
    if (name === this.active.name) return;
    this.writeAddress();
    history.pushState(null, "");
    this.turnTo(this.all[name]);
    this.writeAddress();
    scrollTo(0, 0);
  }

  private arrive(takesLink: (tab: Tab) => boolean): void {
    const link = parseLink(location.hash);
    const linked = link && TAB_OF[link.place];
    const tab = this.all[(history.state as Entry | null)?.view ?? linked ?? "snakes"];
    // During a game the address holds the position, which is for the tab that analyses.
    if (link && linked === tab.name && takesLink(tab)) tab.follow(link);
    this.turnTo(tab);
  }

  private turnTo(tab: Tab): void {
    this.active = tab;
    document.body.dataset.view = tab.name;
    for (const other of Object.values(this.all)) {
      other.root.hidden = other !== tab;
      element(`#${other.name}-tab`).ariaCurrent = other === tab ? "page" : null;
    }
    if (tab.store.isSettled) this.onSettled(tab);
  }

  private onSettled(tab: Tab): void {
    this.isLeaving = false;
    if (this.unrecorded.size === 0) void track(() => this.recordSoon());
    this.unrecorded.add(tab);
    if (tab !== this.active) return;
    // A button that is really disabled would drop the keyboard's focus.
    element("#undo").ariaDisabled = String(!tab.store.canUndo);
    element("#redo").ariaDisabled = String(!tab.store.canRedo);
    tab.render();
  }

  private async recordSoon(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, RECORD_AFTER_MS));
    this.keepAll();
    // Chromium drops the history's entry if it is rewritten while a reload is under way.
    if (!this.isLeaving) this.writeAddress();
    element("#unkept").textContent = WARNINGS[this.kept.get(this.active) ?? "all"];
  }

  private keepAll(): void {
    for (const tab of this.unrecorded) this.kept.set(tab, keep(tab));
    this.unrecorded.clear();
  }

  private writeAddress(): void {
    const entry: Entry = { view: this.active.name };
    history.replaceState(entry, "", hashOf(this.active.link()).hash);
  }
}
