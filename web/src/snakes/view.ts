// The tab for Snakes and Ladders.

import { download, element, input, onClick, onSubmit, select } from "../dom.ts";
import { editor } from "../engine/client.ts";
import type { Board, BoardEdit, Picture, Study } from "../engine/protocol.ts";
import { InputBox } from "../input-box.ts";
import { seedFrom } from "../seed.ts";
import { report, run } from "../task.ts";
import { Timeline } from "../timeline.ts";
import type { Shell, View } from "../view.ts";
import { decimal, sentence } from "../words.ts";
import { Drawing, hang } from "./drawing.ts";
import { showRoute, showStudy } from "./figures.ts";
import { readSettings, showSettings } from "./settings.ts";

/** Figures that come sooner than this replace the old ones directly, so that nothing flickers. */
const STALE_AFTER_MS = 100;

export class Snakes implements View {
  readonly name = "snakes";
  readonly timeline = new Timeline("classic", () => this.refresh());
  private readonly root = element("#snakes-view");
  private readonly drawing = new Drawing((edit) => this.attempt(edit));
  private readonly box = new InputBox(this.root, this.timeline, {
    noun: "Board",
    refresh: () => this.refresh(),
    settle: (format) => this.edit({ settle: format }),
  });
  private staleTimer: number | undefined;
  /** What came of the last design, which stays on show as long as its board does. */
  private designed = { text: "", remark: "" };

  constructor(private readonly shell: Shell) {
    const settings = element("#settings");
    const applySettings = (): void => report(element(".problem", settings), this.edit({ set: readSettings() }));
    settings.addEventListener("change", applySettings);
    onSubmit(settings, applySettings);
    onSubmit(element("#design"), () => this.design());
    for (const selector of ["#show-route", "#show-heat", "#players", "#paper", "#sheet-analysis"]) {
      element(selector).addEventListener("change", () => this.refresh());
    }
    const examples = select("#board-examples");
    examples.addEventListener("change", () => {
      this.timeline.set(examples.value);
      examples.value = "";
    });
    onClick("#snakes-view .retry", () => this.refresh());
    this.listenForExports();
  }

  load(file: File): void {
    this.box.load(file);
  }

  refresh(): void {
    const source = this.box.source();
    let board: Board | undefined;
    let study: Study | undefined;
    const showFigures = (): void => {
      clearTimeout(this.staleTimer);
      showStudy(study, (from) => this.attempt({ remove: from }));
      if (board) this.drawing.show(board, study);
    };
    this.shell.publish({ game: "snakes", text: source.text });
    this.box.showText();
    element("#design-result").textContent = source.text === this.designed.text ? this.designed.remark : "";
    clearTimeout(this.staleTimer);
    void run(
      async (ask) => {
        board = await ask("readBoard", source);
        this.showBoard(board);
        this.staleTimer = setTimeout(showFigures, STALE_AFTER_MS);
        if (board.rows) this.drawing.showPicture(await ask("draw", { source, view: onScreen() }));
        study = await ask("study", { source, players: input("#players").value });
        showFigures();
        // The sheet is kept ready, so that the browser's own Print works too.
        if (board.rows) showSheet(await ask("draw", { source, view: onPaper() }));
      },
      (fault) => {
        showFigures();
        if (!board) {
          this.box.showFault(fault);
          return;
        }
        element("#board-refusal").textContent = sentence(fault.message);
        element(".retry", this.root).hidden = fault.data.kind !== "cancelled";
      },
    );
  }

  private showBoard(board: Board): void {
    this.box.showReading(board);
    showSettings(board);
    showRoute(board);
    element("#board-title").textContent = board.title ?? "Board";
    element("#caption").textContent = board.caption;
    for (const problem of this.root.querySelectorAll(".problem")) problem.replaceChildren();
    element(".retry", this.root).hidden = true;
  }

  private edit(edit: BoardEdit): Promise<void> {
    return this.timeline.update((text) => editor.ask("editBoard", { source: this.box.source(text), edit }));
  }

  private attempt(edit: BoardEdit): void {
    report(element("#drag-problem"), this.edit(edit));
  }

  private design(): void {
    const order = {
      mean: input("#target-mean").value,
      ladders: input("#ladders").value,
      snakes: input("#snake-count").value,
      seed: seedFrom(input("#design-seed")),
      settings: readSettings(),
    };
    void run(
      async (ask) => {
        const { text, mean, isOnTarget } = await ask("design", order);
        const verdict = isOnTarget ? "Made a board" : "That length is out of reach. This is the nearest board found,";
        this.designed = { text, remark: `${verdict} with a mean of ${decimal(mean)} turns, from seed ${order.seed}.` };
        this.timeline.set(text);
        this.refresh();
      },
      (fault) => (element("#design .problem").textContent = sentence(fault.message)),
    );
  }

  private listenForExports(): void {
    const sheet = (): Promise<string> => editor.ask("draw", { source: this.box.source(), view: onPaper() });
    const actions = {
      "#save-board": async () =>
        download("board.json", "application/json", await editor.ask("store", this.box.source())),
      "#save-svg": async () => download("board.svg", "image/svg+xml", await sheet()),
      "#print": async () => {
        showSheet(await sheet());
        print();
      },
    };
    for (const [selector, act] of Object.entries(actions))
      onClick(selector, () => report(element("#export-problem"), act()));
  }
}

function onScreen(): Picture {
  return { route: input("#show-route").checked, heat: input("#show-heat").checked, paper: null };
}

function onPaper(): Picture {
  const overlays = input("#sheet-analysis").checked ? onScreen() : { route: false, heat: false };
  return { ...overlays, paper: select("#paper").value };
}

function showSheet(svg: string): void {
  const { width, height } = hang(element("#sheet"), svg).viewBox.baseVal;
  element("#page-size").textContent = `@page sheet { size: ${width}mm ${height}mm; margin: 0 }`;
}
