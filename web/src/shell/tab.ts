// What the page knows of a tab: its state, and how that goes into a link and comes out of one.

import { type Input, editedTo } from "../state/input.ts";
import type { Store } from "../state/store.ts";
import type { Link } from "./address.ts";
import { notify } from "./notices.ts";

export interface Tab<State extends object = object> {
  store: Store<State>;
  /** Its name in a link. */
  place: string;
  /** The keys of the state that a link has. A list gives the values that one may take, and `null` allows any. */
  settings: { [Key in keyof State]?: readonly string[] | null };
  /** Whether it comes back after the browser's tab is closed, as work does that no link holds or that took long. */
  isLasting?: boolean;
  /** A link to a game or a replay is to the position on show. */
  position?(): string | undefined;
  /** Takes every setting, as a link gives it or else at its default. */
  follow(settings: Partial<State>, link: Link): void;
}

type Setting = string | number | boolean;
type Settings = Record<string, Setting>;

export function linkTo(tab: Tab): Link {
  const position = tab.position?.();
  if (position !== undefined) return { place: "mines", settings: new URLSearchParams(), text: position };
  const state = tab.store.state as Settings;
  const changed = Object.keys(tab.settings).filter((key) => state[key] !== (tab.store.initial as Settings)[key]);
  const settings = new URLSearchParams(changed.map((key) => [key, String(state[key])]));
  return { place: tab.place, settings, text: String(state.text ?? "") };
}

/** Follows `link`, and gives those of its settings that it does not know. */
export function follow(tab: Tab, link: Link): string[] {
  const choices = new Map<string, readonly string[] | null>(Object.entries(tab.settings));
  const settings = Object.fromEntries(
    Object.entries(tab.store.initial as Settings).filter(([key]) => choices.has(key)),
  );
  const unknown = [];
  for (const [key, text] of link.settings) {
    const value = choices.has(key) ? parsed(text, settings[key], choices.get(key)) : undefined;
    if (value === undefined) unknown.push(`${key}=${text}`);
    else settings[key] = value;
  }
  tab.follow(settings, link);
  return unknown;
}

/** Follows a link to a board or a position. One with no input keeps the input that is there. */
export function followInput(store: Store<Input>, settings: Partial<Input>, { text }: Link): void {
  const isOther = text !== "" && text !== store.typed.text;
  if (isOther && store.typed.picture) notify("A link holds no picture. Undo brings back your screenshot.");
  store.set({ ...settings, ...(isOther ? { ...editedTo(text), picture: null } : {}) });
}

function parsed(text: string, like: Setting | undefined, choices?: readonly string[] | null): Setting | undefined {
  if (typeof like === "number") return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
  if (typeof like === "boolean") return /^(true|false)$/.test(text) ? text === "true" : undefined;
  return choices && !choices.includes(text) ? undefined : text;
}
