// The tab that analyses a position as it is typed or painted.

import { button, element, onClick } from "../dom.ts";
import { type Fault, editor } from "../engine/client.ts";
import { TaskSlot, onFault, report } from "../engine/task-slot.ts";
import type { PositionEdit } from "../engine/requests/positions.ts";
import type { Field } from "../engine/requests/shown.ts";
import type { Source } from "../engine/requests/source.ts";
import { InputBox } from "../input-box.ts";
import type { Link } from "../shell/address.ts";
import type { Shell } from "../shell/tab.ts";
import { TextTab } from "../shell/text-tab.ts";
import { type Input, bindDraft, editedTo, sourceOf, wholeSource } from "../state/input.ts";
import { Store } from "../state/store.ts";
import { watcher } from "../state/watch.ts";
import { say } from "../words.ts";
import { Advice, type Question } from "./advice.ts";
import { showCount, showNoCount, showOdds } from "./counts.ts";
import { EXAMPLES } from "./examples.ts";
import { onFlagGesture } from "./flagging.ts";
import { type Marks, Minefield, TILES_ALONE_MS } from "./minefield.ts";
import { PictureCard } from "./picture-card.ts";
import { Zoom } from "./zoom.ts";

interface State extends Input {
  brush: string;
  /** Whether a tap asks about a cell, rather than painting it. */
  why: boolean;
  zoom: number;
}

const TOOLS = { brush: "1", why: false, zoom: 0, meaning: "" };
const INITIAL: State = { ...TOOLS, picture: null, index: 0, draft: null, text: EXAMPLES["A game under way"] };

export class Analyse extends TextTab<State> {
  protected readonly place: Link["place"] = "mines";
  protected readonly form = element("#size");
  private readonly minefield = new Minefield(element("#position"));
  private readonly advice = new Advice(element("#hint-text"), this.minefield);
  private readonly zoom = new Zoom(this.root, (zoom) => this.store.set({ zoom }));
  private readonly pictureCard = new PictureCard((cell, symbol) => this.edit(() => ({ paint: { cell, symbol } })));
  private readonly box: InputBox;
  private readonly analysis = new TaskSlot();
  private readonly positionChanged = watcher();
  private tilesTimer: number | undefined;

  constructor(shell: Shell) {
    super("analyse", new Store(INITIAL, Object.keys(TOOLS)));
    this.box = new InputBox(this, shell, {
      noun: "Position",
      examples: EXAMPLES,
      settle: (source, value, setting) =>
        editor.ask("editPosition", { source, edit: { settle: { [setting]: value } } }),
    });
    bindDraft(this.form, this.store, (source, typed) => editor.ask("setPosition", { source, typed }));
    this.listenForPaint();
    onClick("#clear", () => this.edit(() => ({ clear: true })));
    onClick("#board-is-whole", () => this.edit(() => ({ cut: [] })));
    onClick("#close-picture", () => this.store.set({ picture: null }));
    onClick("#hint", () => void this.ask("hint"));
    this.minefield.onWhyKey((cell) => void this.ask(cell));
    element(".brushes").addEventListener("click", () => this.store.set({ why: false }));
    onClick("#analyse-view .retry", () => {
      button("#hint").focus();
      void this.store.settled().then((state) => this.analyse(sourceOf(state)));
    });
  }

  protected show(state: State): void {
    const { text, index, draft, picture } = state;
    this.box.showText(state);
    this.zoom.show(state.zoom);
    say(element("#size-problem"), draft?.problem);
    element("#hidden-cells").textContent = draft?.leftOut ?? "";
    if (this.positionChanged(text, index, picture)) this.analyse(sourceOf(state));
    else this.showDraft();
  }

  private analyse(source: Source): void {
    const marks: Marks = {};
    let field: Field | undefined;
    const paint = (): void => {
      clearTimeout(this.tilesTimer);
      if (field) this.minefield.show(field, marks);
      showOdds(marks.odds);
    };
    this.advice.clear();
    clearTimeout(this.tilesTimer);
    const analysed = this.analysis.run(async (ask) => {
      const reading = await ask("readPosition", source);
      field = reading.field;
      this.box.showReading(reading, source);
      this.showField(field);
      this.pictureCard.show(this.store.state.picture, field);
      marks.unsure = field.unsure;
      this.tilesTimer = setTimeout(paint, TILES_ALONE_MS);
      marks.odds = await ask("odds", source);
      paint();
      showCount(await ask("count", source));
    });
    onFault(analysed, (fault) => {
      marks.conflict = fault.data.cells ?? [];
      paint();
      showNoCount(fault.data.kind === "impossible" ? "0" : "–");
      const isInText = !field && fault.data.kind !== "cancelled";
      if (isInText) this.box.showFault(fault, source);
      this.showRefusal(isInText ? undefined : fault);
      this.minefield.revealConflict();
    });
  }

  private async ask(question: Question): Promise<void> {
    const state = await this.store.settled();
    this.advice.consult((ask) => this.advice.answer(ask, wholeSource(state), question));
  }

  private listenForPaint(): void {
    const { grid } = this.minefield;
    const paint = (index: number, stroke?: unknown, symbol?: string): void => {
      const cell = this.minefield.cellAt(index);
      if (!symbol && this.pictureCard.isUnsure(cell)) return;
      this.edit(
        ({ brush, why }) => (why && !symbol ? undefined : { paint: { cell, symbol: symbol ?? brush } }),
        stroke,
      );
    };
    // A mouse paints as it moves; a finger must be free to scroll, so it paints by tapping.
    let stroke: unknown;
    grid.on("pointerdown", (index, event) => {
      stroke = event.pointerType === "mouse" && event.button === 0 ? event : undefined;
      if (stroke) paint(index, stroke);
    });
    grid.on("pointerover", (index, event) => {
      if (stroke && event.buttons === 1) paint(index, stroke);
    });
    grid.on("click", (index, { detail }) => {
      const cell = this.minefield.cellAt(index);
      if (this.pictureCard.isUnsure(cell)) {
        this.pictureCard.askAbout(cell);
        return;
      }
      if (!stroke || detail === 0) paint(index);
      void this.store.settled().then(({ why }) => (why ? this.ask(cell) : undefined));
    });
    addEventListener("pointerup", () => setTimeout(() => (stroke = undefined)));
    onFlagGesture(grid, (index) => this.edit(() => ({ flag: this.minefield.cellAt(index) })));
    grid.on("keydown", (index, event) => {
      const symbol = ["Backspace", "Delete"].includes(event.key) ? "?" : event.key;
      if (!/^[0-8?*]$/.test(symbol) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      paint(index, undefined, symbol);
    });
  }

  /** `choose` gives the edit once the changes before it are made. */
  private edit(choose: (state: State) => PositionEdit | undefined, group?: unknown): void {
    const edited = this.store.update(async (state) => {
      const edit = choose(state);
      if (!edit) return {};
      const text = await editor.ask("editPosition", { source: sourceOf(state), edit });
      return { ...editedTo(text), picture: "clear" in edit ? null : state.picture };
    }, group);
    report(element("#paint-problem"), edited);
  }

  private showField({ width, height, total, tiles }: Field): void {
    this.showDraft({ width: String(width), height: String(height), total: String(total ?? "") });
    element("#position-too-large").hidden = tiles !== null;
    element("#no-total").hidden = total !== null;
    element("#layouts").textContent = "…";
    this.showRefusal(undefined);
  }

  private showRefusal(fault: Fault | undefined): void {
    say(element("#position-refusal"), fault?.message);
    button(".retry", this.root).hidden = fault?.data.kind !== "cancelled";
  }
}
