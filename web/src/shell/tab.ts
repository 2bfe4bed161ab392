// What the tabs have in common: a state, from which the screen and the link both come.

import { element } from "../dom.ts";
import { bindFields, showFields } from "../state/fields.ts";
import type { Store } from "../state/store.ts";
import { watcher } from "../state/watch.ts";
import type { Link } from "./address.ts";

export type TabName = "snakes" | "analyse" | "play" | "review";

/** What a tab asks of the page around it. */
export interface Shell {
  /** Opens a text or a file in the tab that can read it, by preference this one. */
  give(input: string | File, tab: TabName): void;
  /** Turns to another tab, with a new input for it. */
  open(tab: "snakes" | "analyse", text: string): void;
  /** Turns to the review of a replay or a saved game. */
  review(file: File): void;
}

type Setting = string | number | boolean;

export abstract class Tab<State extends object = object> {
  readonly root: HTMLElement;
  private readonly stateChanged = watcher();

  constructor(
    readonly name: TabName,
    readonly store: Store<State>,
  ) {
    this.root = element(`#${name}-view`);
    bindFields(this.root, store);
  }

  /** Brings the screen up to date. */
  render(): void {
    const { state } = this.store;
    showFields(this.root, state);
    // The refusal of an action holds only until the next change.
    if (this.stateChanged(this.store.save().work))
      for (const problem of this.root.querySelectorAll(".problem.passing")) problem.replaceChildren();
    this.show(state);
  }

  abstract link(): Link;
  abstract follow(link: Link): void;
  protected abstract show(state: State): void;

  /** The settings that differ from their defaults. */
  protected settings(): URLSearchParams {
    const state = this.store.state as Record<string, unknown>;
    const changed = this.defaults().filter(([key, initial]) => state[key] !== initial);
    return new URLSearchParams(changed.map(([key]) => [key, String(state[key])]));
  }

  /** Every setting, as a link gives it or else at its default. */
  protected settingsIn({ settings }: Link): Partial<State> {
    const read = ([key, initial]: [string, Setting]): [string, Setting] => {
      const value = settings.get(key);
      if (value === null) return [key, initial];
      if (typeof initial === "number") return [key, /^\d{1,9}$/.test(value) ? Number(value) : initial];
      return [key, typeof initial === "boolean" ? value === "true" : value];
    };
    return Object.fromEntries(this.defaults().map(read)) as Partial<State>;
  }

  private defaults(): [string, Setting][] {
    const isSetting = (entry: [string, unknown]): entry is [string, Setting] =>
      typeof entry[1] !== "object" && entry[0] !== "text" && !this.store.tools.includes(entry[0]);
    return Object.entries(this.store.initial).filter(isSetting);
  }
}
