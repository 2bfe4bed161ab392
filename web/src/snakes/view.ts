// The tab for Snakes and Ladders.

import { button, element, onClick } from "../dom.ts";
import { type Fault, editor } from "../engine/client.ts";
import { TaskSlot, onFault, report } from "../engine/task-slot.ts";
import type { Board, BoardEdit } from "../engine/requests/boards.ts";
import type { LengthStats } from "../engine/requests/lengths.ts";
import { InputBox } from "../input-box.ts";
import type { Link } from "../shell/address.ts";
import type { Shell } from "../shell/tab.ts";
import { TextTab } from "../shell/text-tab.ts";
import { bindDraft, editedTo, sourceOf, wholeSource } from "../state/input.ts";
import { watcher } from "../state/watch.ts";
import { say } from "../words.ts";
import { Drawing } from "./drawing.ts";
import { EXAMPLES } from "./examples.ts";
import { listenForExports, showSheet } from "./exports.ts";
import { describeDesign, showRoute, showLengthStats } from "./figures.ts";
import { type State, newStore, onPaper, onScreen, playerSettingsOf, withDieInForce } from "./state.ts";

/** Figures that come sooner than this replace the old ones directly, so that nothing flickers. */
const STALE_AFTER_MS = 150;

export class Snakes extends TextTab<State> {
  protected readonly place: Link["place"] = "snakes";
  protected readonly form = element("#settings");
  private readonly drawing = new Drawing((edit) => this.edit(edit));
  private readonly box: InputBox;
  private readonly analysis = new TaskSlot();
  private readonly designer = new TaskSlot();
  private readonly boardChanged = watcher();
  private readonly figuresChanged = watcher();
  private staleTimer: number | undefined;

  constructor(shell: Shell) {
    super("snakes", newStore());
    this.box = new InputBox(this, shell, {
      noun: "Board",
      examples: EXAMPLES,
      settle: (source, format) => editor.ask("editBoard", { source, edit: { settle: format } }),
    });
    bindDraft(this.form, this.store, (source, typed) =>
      editor.ask("setBoard", { source, typed: withDieInForce(this.store.state, typed) }),
    );
    element("#design").addEventListener("submit", () => this.design());
    onClick("#snakes-view .retry", () => {
      this.drawing.focus();
      void this.store.settled().then((state) => this.analyse(state));
    });
    listenForExports(this.store);
  }

  protected show(state: State): void {
    const { text, index, draft, designed, players, secondsPerTurn } = state;
    this.box.showText(state);
    say(element("#settings-problem"), draft?.problem && `this is not in force: ${draft.problem}`);
    element("#dropped-jumps").textContent = draft?.leftOut ?? "";
    element("#design-result").textContent = designed?.text === text ? describeDesign(designed) : "";
    if (this.boardChanged(text, index)) this.drawing.letGo();
    const pictures = JSON.stringify([onScreen(state), onPaper(state)]);
    if (this.figuresChanged(text, index, players, secondsPerTurn, pictures)) this.analyse(state);
    else this.showDraft();
  }

  private analyse(state: State): void {
    const source = sourceOf(state);
    let board: Board | undefined;
    let lengthStats: LengthStats | undefined;
    const showFigures = (): void => {
      clearTimeout(this.staleTimer);
      showLengthStats(lengthStats, (from) => this.edit({ remove: from }));
      if (board) this.drawing.show(board, lengthStats);
    };
    showSheet(undefined);
    clearTimeout(this.staleTimer);
    const analysed = this.analysis.run(async (ask) => {
      board = await ask("readBoard", source);
      this.box.showReading(board, source);
      this.showBoard(board);
      this.staleTimer = setTimeout(showFigures, STALE_AFTER_MS);
      if (board.rows) this.drawing.showPicture(await ask("draw", { source, view: onScreen(state) }));
      lengthStats = await ask("lengthStats", playerSettingsOf(state, source));
      showFigures();
      // The sheet is kept ready, so that the browser's own Print works too.
      if (board.rows) showSheet(await ask("draw", { source, view: onPaper(state) }));
    });
    onFault(analysed, (fault) => {
      showFigures();
      if (!board) showRoute(undefined);
      const isInText = !board && fault.data.kind !== "cancelled";
      if (isInText) this.box.showFault(fault, source);
      this.showRefusal(isInText ? undefined : fault);
    });
  }

  private showBoard(board: Board): void {
    showRoute(board);
    element("#board-title").textContent = board.title ?? "Board";
    element("#caption").textContent = board.caption;
    this.showRefusal(undefined);
    this.showDraft(board.settings);
  }

  private showRefusal(fault: Fault | undefined): void {
    say(element("#board-refusal"), fault?.message);
    button(".retry", this.root).hidden = fault?.data.kind !== "cancelled";
  }

  private edit(edit: BoardEdit): void {
    const edited = this.store.update(async (state) =>
      editedTo(await editor.ask("editBoard", { source: sourceOf(state), edit })),
    );
    report(element("#drag-problem"), edited);
  }

  private design(): void {
    const made = this.store.update(async (state) => {
      const { length, unit, ladders, snakes, seed } = state;
      const request = { ...playerSettingsOf(state, wholeSource(state)), length, unit, ladders, snakes, seed };
      const designed = await this.designer.run((ask) => ask("design", request));
      return { ...editedTo(designed.text), designed };
    });
    report(element("#design .problem"), made);
  }
}
