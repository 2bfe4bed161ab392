// The tab that analyses a position as it is typed or painted.

import type { mines } from "boardmath/slim";

import { download, element, fill, input, make, onClick, onSubmit, select } from "../dom.ts";
import { type Fault, editor } from "../engine/client.ts";
import type { Answer } from "../engine/requests/index.ts";
import type { Odds, PositionEdit } from "../engine/requests/positions.ts";
import type { Field } from "../engine/requests/shown.ts";
import { InputBox } from "../input-box.ts";
import { analysis, report } from "../task.ts";
import { Timeline } from "../timeline.ts";
import type { Shell, View } from "../view.ts";
import { counted, grouped, named, say, scientific } from "../words.ts";
import { Advice } from "./advice.ts";
import { EXAMPLES } from "./examples.ts";
import { type Marks, Minefield } from "./minefield.ts";

/** A count of more digits than this is rounded in the headline, and given in full below it. */
const HEADLINE_DIGITS = 15;
const MOST_SHOWN_DIGITS = 20_000;
/** Odds that come sooner than this are shown together with the tiles, so that nothing flickers. */
const TILES_ALONE_MS = 60;

export class Analyse implements View {
  readonly name = "analyse";
  readonly timeline = new Timeline(EXAMPLES.game, () => this.refresh());
  private readonly root = element("#analyse-view");
  private readonly minefield = new Minefield(element("#position"));
  private readonly advice = new Advice(element("#hint-text"), this.minefield);
  private readonly whyMode = input("#position-why");
  private readonly size = { width: input("#width"), height: input("#height"), total: input("#total") };
  private readonly box = new InputBox(this.root, this.timeline, {
    noun: "Position",
    refresh: () => this.refresh(),
    settle: (legend) => this.edit({ settle: legend }),
  });
  private tilesTimer: number | undefined;
  private textTimer: number | undefined;

  constructor(private readonly shell: Shell) {
    this.listenForPaint();
    const resize = (): void => {
      const { width, height, total } = this.size;
      this.attempt({ resize: { width: width.value, height: height.value, total: total.value } });
    };
    element("#size").addEventListener("change", resize);
    onSubmit(element("#size"), resize);
    onClick("#clear", () => this.attempt({ clear: true }));
    onClick("#hint", () => this.refresh("hint"));
    this.minefield.onWhyKey((cell) => this.refresh(cell));
    element(".brushes").addEventListener("click", () => (this.whyMode.checked = false));
    onClick("#analyse-view .retry", () => this.refresh());
    const examples = select("#position-examples");
    examples.addEventListener("change", () => {
      this.timeline.set(EXAMPLES[examples.value as keyof typeof EXAMPLES]);
      examples.value = "";
    });
  }

  load(file: File): void {
    this.box.load(file);
  }

  /** `question` asks for the next move, or about one cell. */
  refresh(question?: "hint" | mines.Cell): void {
    if (this.root.hidden) return;
    const source = this.box.source();
    const marks: Marks = {};
    let field: Field | undefined;
    const paint = (): void => {
      clearTimeout(this.tilesTimer);
      if (field) this.minefield.show(field, marks);
      this.showOdds(marks.odds);
    };
    let isCounted = false;
    this.advice.clear();
    clearTimeout(this.tilesTimer);
    clearTimeout(this.textTimer);
    this.textTimer = setTimeout(() => this.showText(), TILES_ALONE_MS);
    void analysis.run(
      async (ask) => {
        const reading = await ask("readPosition", source);
        field = reading.field;
        this.box.showReading(reading);
        this.showField(field);
        this.tilesTimer = setTimeout(paint, TILES_ALONE_MS);
        marks.odds = await ask("odds", source);
        paint();
        this.showCount(await ask("count", source));
        this.showText();
        isCounted = true;
        if (question === "hint") this.advice.showMove(await ask("hint", source));
        else if (question) this.advice.showCell(await ask("hintFor", { source, cell: question }));
      },
      (fault) => {
        marks.conflict = fault.data.cells ?? [];
        paint();
        this.showText();
        if (isCounted) this.advice.refuse(fault.message);
        else if (field) this.showRefusal(fault);
        else this.box.showFault(fault);
      },
    );
  }

  private listenForPaint(): void {
    const { grid } = this.minefield;
    const paint = (index: number, symbol: string, stroke?: unknown): void => {
      this.attempt({ paint: { cell: this.minefield.cellAt(index), symbol } }, stroke);
    };
    const brush = (): string => input("[name=brush]:checked").value;
    // A mouse paints as it moves; a finger must be free to scroll, so it paints by tapping.
    let stroke: unknown;
    grid.on("pointerdown", (index, event) => {
      stroke = event.pointerType === "mouse" && event.button === 0 && !this.whyMode.checked ? event : undefined;
      if (stroke) paint(index, brush(), stroke);
    });
    grid.on("pointerover", (index, event) => {
      if (stroke && event.buttons === 1) paint(index, brush(), stroke);
    });
    grid.on("click", (index) => {
      if (this.whyMode.checked) this.refresh(this.minefield.cellAt(index));
      else if (!stroke) paint(index, brush());
    });
    addEventListener("pointerup", () => setTimeout(() => (stroke = undefined)));
    grid.on("keydown", (index, event) => {
      const symbol = ["Backspace", "Delete"].includes(event.key) ? "?" : event.key.toUpperCase();
      const isBrush = Array.from(document.getElementsByName("brush")).some(
        (radio) => radio.getAttribute("value") === symbol,
      );
      if (!isBrush || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      paint(index, symbol);
    });
  }

  private edit(edit: PositionEdit, group?: unknown): Promise<void> {
    return this.timeline.update((text) => editor.ask("editPosition", { source: this.box.source(text), edit }), group);
  }

  private attempt(edit: PositionEdit, group?: unknown): void {
    report(element("#paint-problem"), this.edit(edit, group));
  }

  /** The text and the address wait a little for the odds, which redrawing them would hold up. */
  private showText(): void {
    clearTimeout(this.textTimer);
    if (this.root.hidden) return;
    this.shell.publish({ game: "mines", text: this.timeline.value });
    this.box.showText();
  }

  private showField({ width, height, total, tiles }: Field): void {
    fill(this.size.width, width);
    fill(this.size.height, height);
    fill(this.size.total, total);
    element("#position-too-large").hidden = tiles !== null;
    element("#no-total").hidden = total !== null || height === 1;
    element("#layouts").textContent = "…";
    for (const selector of ["#all-digits", "#residue", "#position-refusal", "#paint-problem"])
      element(selector).replaceChildren();
    element(".retry", this.root).hidden = true;
  }

  private showOdds(odds: Odds | undefined): void {
    const figures = { "#safe-cells": odds?.safe, "#mined-cells": odds?.mined, "#wrong-flags": odds?.wrongFlags };
    for (const [selector, count] of Object.entries(figures))
      element(selector).textContent = count === undefined ? "–" : grouped(count);
    element("#lowest-odds").textContent = odds?.safest ? `${odds.safest[1]} at ${named(odds.safest[0])}` : "–";
  }

  private showCount({ exact, residue }: Answer<"count">): void {
    element("#residue").textContent = residue === null ? "" : `Modulo 1,000,000,007: ${residue}`;
    if (exact.length <= HEADLINE_DIGITS) {
      element("#layouts").textContent = grouped(BigInt(exact));
      return;
    }
    const leading = Number(`${exact.charAt(0)}.${exact.slice(1, 8)}`);
    element("#layouts").replaceChildren(...scientific(Math.log10(leading) + exact.length - 1));
    const save = make("button", { type: "button" }, `Download all ${counted(exact.length, "digit")}`);
    save.addEventListener("click", () => download("count.txt", "text/plain", `${exact}\n`));
    const digits = make(
      "p",
      { class: "digits", tabindex: "0" },
      "Exactly ",
      make("span", { id: "exact-count" }, exact),
    );
    element("#all-digits").replaceChildren(exact.length > MOST_SHOWN_DIGITS ? save : digits);
  }

  private showRefusal({ data: { kind }, message }: Fault): void {
    const layouts = element("#layouts");
    if (layouts.textContent === "…") layouts.textContent = kind === "impossible" ? "0" : "–";
    say(element("#position-refusal"), message);
    element(".retry", this.root).hidden = kind !== "cancelled";
  }
}
