// The browser's storage, which may be full or refused altogether, and a list that is kept there.

import { type Signal, signal } from "@preact/signals";

export type Area = "sessionStorage" | "localStorage";

/** A longer list would leave the tabs no room for their own state. */
const LONGEST_LIST = 2_000_000;

const keyOf = (name: string): string => `boardmath/3/${name}`;

export function write(area: Area, name: string, text: string): boolean {
  try {
    window[area].setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

export function read(area: Area, name: string): string | null {
  try {
    return window[area].getItem(keyOf(name));
  } catch {
    return null;
  }
}

interface Contents<Item> {
  items: Item[];
  isKept: boolean;
}

/** Items that are too large to be written out again with every step of a tab. Undo leaves them alone. */
export class KeptList<Item> {
  private readonly current: Signal<Contents<Item>>;

  constructor(
    private readonly area: Area,
    private readonly name: string,
  ) {
    const stored = (): Contents<Item> => ({ items: JSON.parse(read(area, name) ?? "[]") as Item[], isKept: true });
    this.current = signal(stored());
    // Another tab of the browser may add to it.
    addEventListener("storage", ({ key }) => {
      if (key === keyOf(name)) this.current.value = stored();
    });
  }

  get items(): Item[] {
    return this.current.value.items;
  }

  /** Whether a reload would bring the items back. */
  get isKept(): boolean {
    return this.current.value.isKept;
  }

  set(items: Item[]): void {
    const text = JSON.stringify(items);
    const isKept = text.length <= LONGEST_LIST && write(this.area, this.name, text);
    if (!isKept) write(this.area, this.name, "[]");
    this.current.value = { items, isKept };
  }
}
