// A grid of labelled cells that the arrow keys move through. Both games' boards are one.

/** A little more than an expert board, which is then always drawn at once. */
const CELLS_A_FRAME = 500;
/** Most edits nudge every cell's chance. With shades in steps, few cells need styling afresh. */
const SHADES = 20;

export interface Look {
  label: string;
  /** Class names. */
  kind: string;
  text?: string;
  /** A few small letters in its corner. */
  badge?: string;
  /** A chance to shade it by. */
  chance?: number;
}

/** Adds a class and a remark to a cell's look, if there is such a cell. */
export function addMark(look: Look | undefined, kind: string, label: string): void {
  if (!look) return;
  look.kind += ` ${kind}`;
  look.label += `, ${label}`;
}

export class Grid {
  private cells: HTMLElement[] = [];
  private looks: Look[] = [];
  private columns = 0;
  private count = 0;
  private focused = 0;
  private nextFrame = 0;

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

  /** Touches only the cells that have changed, and only so many before the browser may draw. */
  show(columns: number, looks: Look[]): void {
    const hadFocus = this.element.contains(document.activeElement);
    if (columns !== this.columns || looks.length !== this.count) this.clear(columns, looks.length);
    let changed = 0;
    for (const [index, look] of looks.entries()) {
      if (this.dress(this.cells[index] ?? this.addCell(), look, this.looks[index])) changed++;
      this.looks[index] = look;
      if (changed === CELLS_A_FRAME) break;
    }
    if (hadFocus && !this.element.contains(document.activeElement)) this.cells[0]?.focus();
    cancelAnimationFrame(this.nextFrame);
    this.element.ariaBusy = String(changed === CELLS_A_FRAME);
    if (changed === CELLS_A_FRAME) this.nextFrame = requestAnimationFrame(() => this.show(columns, looks));
  }

  /** Tells whether anything changed. */
  private dress(cell: HTMLElement, { label, kind, text, badge, chance }: Look, old: Look | undefined): boolean {
    if (label !== old?.label) cell.ariaLabel = cell.title = label;
    if (kind !== old?.kind) cell.className = kind;
    if (text !== old?.text) cell.textContent = text ?? "";
    if (badge !== old?.badge) cell.dataset.badge = badge ?? "";
    if (chance !== old?.chance) cell.dataset.chance = chance?.toString() ?? "";
    if (shadeOf(chance) !== shadeOf(old?.chance)) cell.style.setProperty("--shade", shadeOf(chance));
    return label !== old?.label || kind !== old.kind || text !== old.text || chance !== old.chance;
  }

  private clear(columns: number, count: number): void {
    this.element.replaceChildren(...(this.hasRulers ? [div({ class: "ruler", "aria-hidden": "true" })] : []));
    this.element.hidden = count === 0;
    this.element.toggleAttribute("data-large", count > CELLS_A_FRAME);
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(count / columns || 1));
    this.columns = columns;
    this.count = count;
    this.cells = [];
    this.looks = [];
    this.focused = 0;
  }

  private addCell(): HTMLElement {
    const index = this.cells.length;
    const cell = div({ role: "gridcell", tabindex: index === 0 ? "0" : "-1", "data-index": String(index) });
    if (index % this.columns === 0) {
      const number = div({ role: "rowheader" }, String(index / this.columns + 1));
      this.element.append(div({ role: "row" }, ...(this.hasRulers ? [number] : [])));
    }
    if (this.hasRulers && index < this.columns) this.element.firstElementChild?.append(div({}, String(index + 1)));
    this.element.lastElementChild?.append(cell);
    this.cells.push(cell);
    return cell;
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

function shadeOf(chance: number | undefined): string | null {
  return chance === undefined ? null : `${(Math.round(chance * SHADES) * 100) / SHADES}%`;
}

function div(attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement("div");
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
