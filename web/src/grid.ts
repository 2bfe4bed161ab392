// A grid of labelled cells that the arrow keys move through. Both games' boards are one.

import { make } from "./dom.ts";

export interface Look {
  label: string;
  /** Class names. */
  kind: string;
  text?: string;
  /** A chance to shade it by. */
  chance?: number;
}

export class Grid {
  private cells: HTMLElement[] = [];
  private looks: Look[] = [];
  private columns = 0;
  private focused = 0;

  constructor(
    readonly element: HTMLElement,
    private readonly hasRulers: boolean,
  ) {
    element.addEventListener("focusin", ({ target }) => this.rest(this.indexOf(target) ?? this.focused));
    this.on("keydown", (index, event) => this.steer(index, event));
  }

  /** Listens for an event on any cell. */
  on<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (index: number, event: HTMLElementEventMap[K]) => void,
  ): void {
    this.element.addEventListener(type, (event) => {
      const index = this.indexOf(event.target);
      if (index !== undefined) listener(index, event);
    });
  }

  indexOf(target: EventTarget | null): number | undefined {
    const index = target instanceof HTMLElement && this.element.contains(target) ? target.dataset.index : undefined;
    return index === undefined ? undefined : Number(index);
  }

  cell(index: number): HTMLElement | undefined {
    return this.cells[index];
  }

  /** Touches only the cells that have changed. */
  show(columns: number, looks: Look[]): void {
    if (columns !== this.columns || looks.length !== this.cells.length) this.build(columns, looks.length);
    looks.forEach((look, index) => {
      const [cell, old] = [this.cells[index], this.looks[index]];
      if (!cell) return;
      if (look.label !== old?.label) cell.ariaLabel = cell.title = look.label;
      if (look.kind !== old?.kind) cell.className = look.kind;
      if (look.text !== old?.text) cell.textContent = look.text ?? "";
      if (look.chance !== old?.chance) cell.style.setProperty("--chance", look.chance?.toString() ?? null);
    });
    this.looks = looks;
  }

  private build(columns: number, count: number): void {
    const ruler = (role: string, text: string): HTMLElement[] => (this.hasRulers ? [make("div", { role }, text)] : []);
    this.cells = Array.from({ length: count }, (_, index) =>
      make("div", { role: "gridcell", tabindex: "-1", "data-index": String(index) }),
    );
    const rows = Array.from({ length: count / columns }, (_, row) =>
      make(
        "div",
        { role: "row" },
        ...ruler("rowheader", String(row + 1)),
        ...this.cells.slice(row * columns, (row + 1) * columns),
      ),
    );
    if (this.hasRulers && count > 0) {
      const numbers = Array.from({ length: columns }, (_, column) => make("div", {}, String(column + 1)));
      rows.unshift(make("div", { class: "ruler", "aria-hidden": "true" }, ...numbers));
    }
    this.element.replaceChildren(...rows);
    this.element.hidden = count === 0;
    this.element.style.setProperty("--columns", String(columns));
    [this.columns, this.looks] = [columns, []];
    this.rest(0);
  }

  /** Makes one cell the grid's stop for the Tab key. */
  private rest(index: number): void {
    this.cells[this.focused]?.setAttribute("tabindex", "-1");
    this.cells[index]?.setAttribute("tabindex", "0");
    this.focused = index;
  }

  private steer(index: number, event: KeyboardEvent): void {
    const rowStart = index - (index % this.columns);
    const rowEnd = rowStart + this.columns - 1;
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: Math.max(index - 1, rowStart),
      ArrowRight: Math.min(index + 1, rowEnd),
      ArrowUp: index - this.columns,
      ArrowDown: index + this.columns,
      Home: rowStart,
      End: rowEnd,
    };
    const target = targets[event.key];
    if (event.altKey) return;
    if (target !== undefined) this.cells[target]?.focus();
    else if (event.key === "Enter" || event.key === " ") this.cells[index]?.click();
    else return;
    event.preventDefault();
  }
}
