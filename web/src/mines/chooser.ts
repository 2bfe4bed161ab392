// The dialog that shows a cell of a screenshot close up, and asks what is in it.

import type { mines } from "boardmath/slim";

import { element, find, make } from "../dom.ts";
import type { UnsureCell } from "../engine/requests/screenshots.ts";
import type { Picture } from "../state/picture.ts";
import { named } from "../words.ts";

export class Chooser {
  private readonly dialog = find(HTMLDialogElement, "#chooser");
  private readonly choices: HTMLButtonElement[];
  private choose: (symbol: string) => void = () => undefined;

  constructor(private readonly correct: (cell: mines.Cell, symbol: string) => void) {
    this.choices = Array.from(document.querySelectorAll(".brushes label"), (brush) => {
      const { value, ariaLabel } = find(HTMLInputElement, "input", brush);
      const tile = element(".tile", brush).cloneNode(true);
      const choice = make("button", { type: "button", value, "aria-label": ariaLabel ?? "" }, tile);
      choice.addEventListener("click", () => this.choose(value));
      return choice;
    });
    element(".choices", this.dialog).append(...this.choices);
    element(".close", this.dialog).addEventListener("click", () => this.dialog.close());
  }

  /** Asks about each cell in turn, with its likeliest tile in focus. */
  ask(picture: Picture, [doubt, ...rest]: UnsureCell[]): void {
    if (!doubt) {
      this.dialog.close();
      return;
    }
    const { cell } = doubt;
    const [row, column] = cell;
    element("h2", this.dialog).textContent = `What is in ${named(cell)}?`;
    const image = find(HTMLImageElement, "img", this.dialog);
    image.src = picture.address;
    image.style.cssText = `--row:${row};--column:${column};--rows:${picture.rows};--columns:${picture.columns}`;
    this.choose = (symbol) => {
      this.correct(cell, symbol);
      this.ask(picture, rest);
    };
    if (!this.dialog.open) this.dialog.showModal();
    for (const choice of this.choices) {
      choice.classList.toggle("likeliest", choice.value === doubt.symbol);
      if (choice.value === doubt.symbol) choice.focus();
    }
  }
}
