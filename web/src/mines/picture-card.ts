// A screenshot beside its reading: its unsure cells, what is wrong with it, and a tap to correct a cell.

import type { mines } from "boardmath/slim";

import { button, element, find, make, onClick } from "../dom.ts";
import type { UnsureCell } from "../engine/requests/screenshots.ts";
import type { Field } from "../engine/requests/shown.ts";
import { type Picture, matches } from "../state/picture.ts";
import { counted, sentence } from "../words.ts";
import { Chooser } from "./chooser.ts";

const isAt =
  (cell: mines.Cell) =>
  (doubt: UnsureCell): boolean =>
    String(doubt.cell) === String(cell);

export class PictureCard {
  private readonly card = element("#picture-card");
  private readonly image = find(HTMLImageElement, "img", this.card);
  private readonly chooser: Chooser;
  private picture: Picture | null = null;
  private field: Field | undefined;
  /** The position's unsure cells, if there is a picture to check them against. */
  private doubts: UnsureCell[] = [];

  constructor(correct: (cell: mines.Cell, symbol: string) => void) {
    this.chooser = new Chooser(correct);
    onClick("#check-unsure", () => this.ask(this.doubts));
    this.image.addEventListener("click", ({ offsetX, offsetY }) => {
      const { picture, image } = this;
      if (!picture) return;
      const share = (offset: number, length: number, cells: number): number =>
        Math.min(Math.floor((offset / length) * cells), cells - 1);
      const row = share(offsetY, image.clientHeight, picture.rows);
      this.ask([this.doubtAbout([row, share(offsetX, image.clientWidth, picture.columns)])]);
    });
  }

  show(given: Picture | null, field: Field | undefined): void {
    const picture = given && field && matches(given, field) ? given : null;
    [this.picture, this.field] = [picture, field];
    this.doubts = picture
      ? (field?.unsure.map((cell) => picture.doubts.find(isAt(cell)) ?? { cell, symbol: "?" }) ?? [])
      : [];
    this.card.hidden = !picture;
    this.showWarnings();
    if (!picture) return;
    if (this.image.src !== picture.address) this.image.src = picture.address;
    this.image.style.cssText = `--rows:${picture.rows};--columns:${picture.columns}`;
    const frames = this.doubts.map(({ cell: [row, column] }) => {
      const frame = make("span", { class: "unsure" });
      const [left, top] = [(100 * column) / picture.columns, (100 * row) / picture.rows];
      frame.style.cssText = `left:${left}%;top:${top}%;width:${100 / picture.columns}%;height:${100 / picture.rows}%`;
      return frame;
    });
    element(".frames", this.card).replaceChildren(...frames);
    element("ul", this.card).replaceChildren(...picture.notes.map((note) => make("li", {}, sentence(note))));
  }

  isUnsure(cell: mines.Cell): boolean {
    return this.doubts.some(isAt(cell));
  }

  /** Asks what is in a cell of the position. */
  askAbout(cell: mines.Cell): void {
    this.ask([this.doubtAbout(cell)]);
  }

  private ask(doubts: UnsureCell[]): void {
    if (this.picture) this.chooser.ask(this.picture, doubts);
  }

  private doubtAbout(cell: mines.Cell): UnsureCell {
    return this.doubts.find(isAt(cell)) ?? { cell, symbol: this.symbolAt(cell) };
  }

  private symbolAt([row, column]: mines.Cell): string {
    return this.field?.tiles?.[row * this.field.width + column] ?? "?";
  }

  private showWarnings(): void {
    const { picture, doubts } = this;
    const cutSides = this.field?.cutSides ?? [];
    const unsure = this.field?.unsure.length ?? 0;
    element("#unsure-warning").hidden = unsure === 0;
    button("#check-unsure").hidden = doubts.length === 0;
    element("#unsure-warning span").textContent = `${counted(unsure, "unsure cell")}, taken as covered.`;
    button("#check-unsure").textContent = doubts.length === 1 ? "Check it" : "Check them";
    element("#cut-warning").hidden = cutSides.length === 0;
    element("#cut-sides").textContent = new Intl.ListFormat("en-GB").format(cutSides);
    element("#total-warning").hidden = !picture || cutSides.length > 0 || this.field?.total !== null;
  }
}
