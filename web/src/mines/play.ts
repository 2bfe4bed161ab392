// The tab that plays a game. The engine deals it, plays its moves and judges a loss.

import type { mines } from "boardmath/slim";

import { button, element, input, onClick, onSubmit } from "../dom.ts";
import { editor } from "../engine/client.ts";
import type { Choice, GameRecord, Gesture, Table } from "../engine/requests/games.ts";
import type { Source } from "../engine/requests/source.ts";
import { type Ask, analysis, report, search } from "../task.ts";
import { Timeline } from "../timeline.ts";
import type { Shell, View } from "../view.ts";
import { grouped, named } from "../words.ts";
import { Advice } from "./advice.ts";
import { type Marks, Minefield } from "./minefield.ts";
import { readChoice, showChoice } from "./new-game.ts";
import type { Sitting } from "./sitting.ts";

/** A cell is the question of why it is safe or a mine. */
type Question = "nudge" | "hint" | mines.Cell;

export class Play implements View {
  readonly name = "play";
  readonly timeline = new Timeline<Sitting>({ ...readChoice(), record: null }, () => this.refresh());
  private readonly minefield = new Minefield(element("#game"));
  private readonly advice = new Advice(element("#advice"), this.minefield);
  private readonly flagMode = input("#flag-mode");
  private readonly whyMode = input("#game-why");
  private table: Table | undefined;
  private isDealing = false;

  constructor(private readonly shell: Shell) {
    this.listenForMoves();
    onSubmit(element("#new-game"), () => this.begin());
    for (const selector of ["#game-size", "#no-guess"])
      element(selector).addEventListener("change", () => this.begin());
    // A game under way is not thrown away for a field that is merely typed in.
    element("#new-game").addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "text" && !this.timeline.value.record) this.begin();
    });
    input("#show-odds").addEventListener("change", () => this.refresh());
    this.flagMode.addEventListener("change", () => (this.whyMode.checked = false));
    this.whyMode.addEventListener("change", () => (this.flagMode.checked = false));
    this.minefield.onWhyKey((cell) => this.refresh(cell));
    onClick("#must-guess", () => this.refresh("nudge"));
    onClick("#game-hint", () => this.refresh("hint"));
    onClick("#to-analysis", () => {
      if (this.table) shell.follow({ game: "mines", text: this.table.text });
    });
  }

  /** Takes up the game that was on show before a reload. */
  resume(sitting: Sitting): void {
    this.timeline.reset(sitting);
    showChoice(sitting);
  }

  refresh(question?: Question): void {
    if (element("#play-view").hidden) return;
    const sitting = this.timeline.value;
    const { record } = sitting;
    void analysis.run(
      async (ask) => {
        const table = await (record ? ask("table", record) : ask("emptyTable", sitting));
        this.table = table;
        const source = { text: table.text, index: 0 };
        const marks: Marks = { ending: table.ending };
        const isUnderWay = record !== null && !table.ending;
        const showsOdds = isUnderWay && input("#show-odds").checked;
        this.shell.publish({ game: "mines", text: table.text });
        this.showStatus(sitting, table, isUnderWay);
        if (!showsOdds) this.minefield.show(table.field, marks);
        else
          await ask("odds", source)
            .then((odds) => (marks.odds = odds))
            .finally(() => {
              if (this.table === table) this.minefield.show(table.field, marks);
            });
        if (record && table.ending) await this.showLoss(ask, record);
        else if (question && isUnderWay) await this.answer(ask, source, question);
      },
      (fault) => this.advice.refuse(fault.message),
    );
  }

  private listenForMoves(): void {
    const { grid } = this.minefield;
    const flag = (index: number, event: Event): void => {
      event.preventDefault();
      this.move({ flag: this.minefield.cellAt(index) });
    };
    grid.on("click", (index, event) => {
      const isCovered = grid.cell(index)?.classList.contains("covered");
      if (this.whyMode.checked) this.refresh(this.minefield.cellAt(index));
      else if (isCovered && this.flagMode.checked) flag(index, event);
      else this.move({ click: this.minefield.cellAt(index) });
    });
    grid.on("contextmenu", flag);
    grid.on("keydown", (index, event) => {
      if (event.key.toLowerCase() === "f" && !event.ctrlKey && !event.metaKey) flag(index, event);
    });
  }

  private begin(): void {
    if (this.isDealing) search.cancel("the deal was stopped for a new game");
    const choice = readChoice();
    report(
      element("#new-game .problem"),
      this.timeline.update(() => editor.ask("emptyTable", choice).then(() => ({ ...choice, record: null }))),
    );
  }

  private move(gesture: Gesture): void {
    if (this.isDealing) return;
    const played = this.timeline.update(async (before) => {
      let { record } = before;
      if (!record && "click" in gesture) record = await this.deal(before, gesture.click);
      if (!record) return before;
      const after = await editor.ask("play", { record, gesture });
      return after ? { ...before, record: after } : before;
    });
    report(element("#game-problem"), played);
  }

  /** Rejects with the engine's refusal, or if the deal is cancelled. */
  private async deal(choice: Choice, start: mines.Cell): Promise<GameRecord | null> {
    let record: GameRecord | null = null;
    this.isDealing = true;
    await search
      .run(
        async (ask) => {
          record = await ask("deal", { choice, start });
        },
        (fault) => {
          throw fault;
        },
      )
      .finally(() => (this.isDealing = false));
    return record;
  }

  private async answer(ask: Ask, source: Source, question: Question): Promise<void> {
    if (question === "hint") {
      this.advice.showMove(await ask("hint", source));
    } else if (question === "nudge") {
      const { guess, wrongFlag } = await ask("nudge", source);
      const verdict = guess ? "Yes, you must guess." : "No, a safe move exists.";
      this.advice.tell(verdict, wrongFlag ? " One of your flags is wrong." : "");
    } else {
      this.advice.showCell(await ask("hintFor", { source, cell: question }));
    }
  }

  private async showLoss(ask: Ask, record: GameRecord): Promise<void> {
    const loss = await ask("judgeLoss", record);
    if (loss) this.advice.showLoss(loss.verdict, loss.hint);
  }

  private showStatus({ record, noGuess, seed }: Sitting, { ending, flagsLeft }: Table, isUnderWay: boolean): void {
    const status = element("#game-status");
    if (ending?.exploded) {
      status.textContent = `You hit a mine at ${named(ending.exploded)}.`;
      status.className = "lost";
    } else if (ending) {
      status.textContent = "You won!";
      status.className = "won";
    } else {
      status.textContent = record ? "Open every cell that has no mine." : "Open any cell to start.";
      status.className = "";
    }
    element("#mines-left").textContent = grouped(flagsLeft);
    element("#game-kind").textContent = `${noGuess ? "A no-guess" : "An ordinary"} board, from seed ${seed}.`;
    button("#must-guess").disabled = button("#game-hint").disabled = this.whyMode.disabled = !isUnderWay;
    this.whyMode.checked &&= isUnderWay;
    this.advice.clear();
    element("#game-problem").replaceChildren();
  }
}
