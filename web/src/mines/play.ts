// The tab that plays a game. The engine deals it and replays its moves; this only records them.

import { button, element, input, make, onClick, onSubmit } from "../dom.ts";
import { type Fault, editor } from "../engine/client.ts";
import type { Cell, GameRecord, Move, Source, Table } from "../engine/protocol.ts";
import { type Ask, analysis, report, search } from "../task.ts";
import { Timeline } from "../timeline.ts";
import type { Shell, View } from "../view.ts";
import { grouped, named, sentence } from "../words.ts";
import { type Marks, Minefield, describeHint } from "./minefield.ts";
import { readChoice, showChoice } from "./new-game.ts";

type Question = "nudge" | "hint";

export class Play implements View {
  readonly name = "play";
  readonly timeline = new Timeline(readChoice(), () => this.refresh());
  private readonly minefield = new Minefield(element("#game"));
  private readonly advice = element("#advice");
  private table: Table | undefined;
  private isDealing = false;

  constructor(private readonly shell: Shell) {
    this.listenForMoves();
    onSubmit(element("#new-game"), () => this.begin());
    for (const selector of ["#game-size", "#no-guess"])
      element(selector).addEventListener("change", () => this.begin());
    // A game under way is not thrown away for a field that is merely typed in.
    element("#new-game").addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "text" && !this.timeline.value.layout) this.begin();
    });
    input("#show-odds").addEventListener("change", () => this.refresh());
    onClick("#must-guess", () => this.refresh("nudge"));
    onClick("#game-hint", () => this.refresh("hint"));
    onClick("#to-analysis", () => {
      if (this.table) shell.follow({ game: "mines", text: this.table.text });
    });
  }

  /** Takes up the game that was on show before a reload. */
  resume(record: GameRecord): void {
    this.timeline.reset(record);
    showChoice(record);
  }

  refresh(question?: Question): void {
    if (element("#play-view").hidden) return;
    const record = this.timeline.value;
    void analysis.run(
      async (ask) => {
        const table = (this.table = await ask("replay", record));
        const source = { text: table.text, index: 0 };
        const marks: Marks = { ending: table.ending };
        const isUnderWay = record.layout !== null && !table.ending;
        const showsOdds = isUnderWay && input("#show-odds").checked;
        this.shell.publish({ game: "mines", text: table.text });
        this.showStatus(record, table, isUnderWay);
        if (!showsOdds) this.minefield.show(table.field, marks);
        else
          await ask("odds", source)
            .then((odds) => (marks.odds = odds))
            .finally(() => {
              if (this.table === table) this.minefield.show(table.field, marks);
            });
        if (table.ending?.exploded) await this.review(ask, source, table.ending.exploded, marks);
        else if (question) await this.answer(ask, source, question, marks);
        this.minefield.show(table.field, marks);
      },
      (fault) => this.showRefusal(fault),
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
      if (isCovered && input("#flag-mode").checked) flag(index, event);
      else this.move({ open: this.minefield.cellAt(index) });
    });
    grid.on("contextmenu", flag);
    grid.on("keydown", (index, event) => {
      if (event.key.toLowerCase() === "f" && !event.ctrlKey && !event.metaKey) flag(index, event);
    });
  }

  private begin(): void {
    if (this.isDealing) search.cancel("the deal was stopped for a new game");
    const record = readChoice();
    report(
      element("#new-game .problem"),
      this.timeline.update(() => editor.ask("replay", record).then(() => record)),
    );
  }

  private move(move: Move): void {
    if (this.isDealing) return;
    const played = this.timeline.update(async (before) => {
      const layout = before.layout ?? ("open" in move ? await this.deal(before, move.open) : null);
      if (layout === null) return before;
      const after = { ...before, layout, moves: [...before.moves, move] };
      const [old, fresh] = [await editor.ask("replay", before), await editor.ask("replay", after)];
      return JSON.stringify(old) === JSON.stringify(fresh) ? before : after;
    });
    report(element("#game-problem"), played);
  }

  /** Rejects with the engine's refusal, or if the deal is cancelled. */
  private async deal(record: GameRecord, start: Cell): Promise<string | null> {
    let layout: string | null = null;
    this.isDealing = true;
    await search
      .run(
        async (ask) => {
          layout = await ask("deal", { ...record, start });
        },
        (fault) => {
          throw fault;
        },
      )
      .finally(() => (this.isDealing = false));
    return layout;
  }

  private async answer(ask: Ask, source: Source, question: Question, marks: Marks): Promise<void> {
    if (question === "hint") {
      marks.hint = await ask("hint", source);
      this.advice.replaceChildren(...describeHint(marks.hint));
      this.minefield.reveal(marks.hint.cell);
      return;
    }
    const { guess, wrong_flag } = await ask("nudge", source);
    const verdict = make("strong", {}, guess ? "Yes, you must guess." : "No, a safe move exists.");
    this.advice.replaceChildren(make("p", {}, verdict, wrong_flag ? " One of your flags is wrong." : ""));
  }

  /** After a loss: whether there was a safe move, and if not what the best guess was. */
  private async review(ask: Ask, source: Source, exploded: Cell, marks: Marks): Promise<void> {
    const hint = (marks.hint = await ask("hint", source));
    const wasBest = hint.cell && named(hint.cell) === named(exploded);
    const verdict = hint.guess
      ? `No safe move existed${wasBest ? ", and yours was the best guess" : ""}.`
      : "A safe move existed.";
    this.advice.replaceChildren(make("p", {}, make("strong", {}, verdict)), ...describeHint(hint, true));
  }

  private showStatus({ layout, noGuess, seed }: GameRecord, { ending, unflagged }: Table, isUnderWay: boolean): void {
    const outcome = ending?.exploded ? `You hit a mine at ${named(ending.exploded)}.` : "You won!";
    const status = element("#game-status");
    status.textContent = ending
      ? outcome
      : layout === null
        ? "Open any cell to start."
        : "Open every cell that has no mine.";
    status.className = ending ? (ending.exploded ? "lost" : "won") : "";
    element("#mines-left").textContent = grouped(ending && !ending.exploded ? 0 : unflagged);
    element("#game-kind").textContent = `${noGuess ? "A no-guess" : "An ordinary"} board, from seed ${seed}.`;
    button("#must-guess").disabled = button("#game-hint").disabled = !isUnderWay;
    this.advice.replaceChildren();
    element("#game-problem").replaceChildren();
  }

  private showRefusal({ message }: Fault): void {
    this.advice.replaceChildren(make("p", { class: "problem" }, sentence(message)));
  }
}
