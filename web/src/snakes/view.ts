// The tab for Snakes and Ladders.

import type { snakes } from "boardmath/slim";

import { download, element, input, make, onClick, onSubmit, select } from "../dom.ts";
import { editor } from "../engine/client.ts";
import type { Board, BoardEdit, Study } from "../engine/requests/boards.ts";
import type { Source } from "../engine/requests/source.ts";
import { InputBox } from "../input-box.ts";
import { seedFrom } from "../seed.ts";
import { analysis, report, search } from "../task.ts";
import { Timeline } from "../timeline.ts";
import type { Shell, View } from "../view.ts";
import { counted, decimal, say } from "../words.ts";
import { Drawing, hang } from "./drawing.ts";
import { showRoute, showStudy } from "./figures.ts";
import { readSettings, showSettings } from "./settings.ts";

/** Figures that come sooner than this replace the old ones directly, so that nothing flickers. */
const STALE_AFTER_MS = 100;
const MOST_NAMED_JUMPS = 10;

export class Snakes implements View {
  readonly name = "snakes";
  readonly timeline = new Timeline("classic", () => {
    if (this.isDesigning) search.cancel("the design was stopped, because the board changed");
    this.refresh();
  });
  private readonly root = element("#snakes-view");
  private readonly drawing = new Drawing((edit) => this.attempt(edit));
  private readonly box = new InputBox(this.root, this.timeline, {
    noun: "Board",
    refresh: () => this.refresh(),
    settle: (format) => this.edit({ settle: format }),
  });
  private staleTimer: number | undefined;
  private shown: Source | undefined;
  private isDesigning = false;
  /** What came of the last design, which stays on show as long as its board does. */
  private designed = { text: "", remark: "" };
  /** Likewise, the jumps that the last edit dropped. */
  private edited = { text: "", dropped: [] as snakes.Jump[] };

  constructor(private readonly shell: Shell) {
    const settings = element("#settings");
    const applySettings = (): void =>
      report(element(".problem", settings), this.edit({ set: readSettings() }), "these rules are not in force: ");
    settings.addEventListener("change", applySettings);
    onSubmit(settings, applySettings);
    onSubmit(element("#design"), () => void this.design());
    for (const selector of ["#show-route", "#show-heat", "#players", "#paper", "#sheet-analysis"]) {
      element(selector).addEventListener("change", () => this.refresh());
    }
    const examples = select("#board-examples");
    examples.addEventListener("change", () => {
      this.timeline.set(examples.value);
      examples.value = "";
    });
    void editor.ask("builtInBoards", undefined).then((boards) => {
      examples.options[0]?.after(...boards.map(([name, title]) => make("option", { value: name }, title)));
    });
    onClick("#snakes-view .retry", () => this.refresh());
    this.listenForExports();
  }

  load(file: File): void {
    this.box.load(file);
  }

  refresh(): void {
    if (this.root.hidden) return;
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
    document.body.classList.remove("has-sheet");
    element("#design-result").textContent = source.text === this.designed.text ? this.designed.remark : "";
    showDropped(source.text === this.edited.text ? this.edited.dropped : []);
    clearTimeout(this.staleTimer);
    void analysis.run(
      async (ask) => {
        board = await ask("readBoard", source);
        this.showBoard(board, source);
        this.staleTimer = setTimeout(showFigures, STALE_AFTER_MS);
        if (board.rows) this.drawing.showPicture(await ask("draw", { source, view: onScreen() }));
        study = await ask("study", { source, players: readPlayers() });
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
        say(element("#board-refusal"), fault.message);
        element(".retry", this.root).hidden = fault.data.kind !== "cancelled";
      },
    );
  }

  private showBoard(board: Board, source: Source): void {
    this.box.showReading(board);
    showRoute(board);
    element("#board-title").textContent = board.title ?? "Board";
    element("#caption").textContent = board.caption;
    element("#board-refusal").replaceChildren();
    element(".retry", this.root).hidden = true;
    // Only a new board replaces what is typed in the forms, and what was wrong with it.
    if (source.text === this.shown?.text && source.index === this.shown.index) return;
    this.shown = source;
    this.drawing.letGo();
    showSettings(board);
    for (const problem of this.root.querySelectorAll("#settings .problem, #drag-problem, #export-problem"))
      problem.replaceChildren();
  }

  private edit(edit: BoardEdit): Promise<void> {
    return this.timeline.update(async (text) => {
      const edited = await editor.ask("editBoard", { source: this.box.source(text), edit });
      if (edited.text !== text) this.edited = edited;
      return edited.text;
    });
  }

  private attempt(edit: BoardEdit): void {
    report(element("#drag-problem"), this.edit(edit));
  }

  private async design(): Promise<void> {
    const order = {
      mean: input("#target-mean").value,
      ladders: input("#ladders").value,
      snakes: input("#snake-count").value,
      seed: seedFrom(input("#design-seed")),
      settings: readSettings(),
    };
    // The click that starts a design may also have left a field, whose edit comes first.
    await this.timeline.settled();
    element("#design .problem").replaceChildren();
    this.isDesigning = true;
    await search.run(
      async (ask) => {
        const { text, mean, isOnTarget } = await ask("design", order);
        const verdict = isOnTarget ? "Made a board" : "That length is out of reach. This is the nearest board found,";
        this.designed = { text, remark: `${verdict} with a mean of ${decimal(mean)} turns, from seed ${order.seed}.` };
        this.isDesigning = false;
        element("#design-result").textContent = this.designed.remark;
        this.timeline.set(text);
      },
      (fault) => {
        this.isDesigning = false;
        say(element("#design .problem"), fault.message);
      },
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

function showDropped(jumps: snakes.Jump[]): void {
  const names = jumps.slice(0, MOST_NAMED_JUMPS).map(([from, to]) => `${from}→${to}`);
  if (jumps.length > MOST_NAMED_JUMPS) names.push("and more");
  const remark = `Dropped ${counted(jumps.length, "jump")} that no longer fitted: ${names.join(", ")}.`;
  element("#dropped-jumps").textContent = jumps.length > 0 ? remark : "";
}

/** Empty if it is not valid, so that the other figures do not wait for it. */
function readPlayers(): string {
  const { value, validity, min, max } = input("#players");
  element("#players-problem").textContent = validity.valid ? "" : `Give ${min} to ${max} players.`;
  return validity.valid ? String(Number(value)) : "";
}

function onScreen(): snakes.PictureOptions {
  return { route: input("#show-route").checked, heat: input("#show-heat").checked, paper: null };
}

function onPaper(): snakes.PictureOptions {
  const overlays = input("#sheet-analysis").checked ? onScreen() : { route: false, heat: false };
  return { ...overlays, paper: select("#paper").value as snakes.PictureOptions["paper"] };
}

function showSheet(svg: string): void {
  const { width, height } = hang(element("#sheet"), svg).viewBox.baseVal;
  element("#page-size").textContent = `@page sheet { size: ${width}mm ${height}mm; margin: 0 }`;
  document.body.classList.add("has-sheet");
}
