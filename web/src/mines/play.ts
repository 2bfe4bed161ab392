// The tab that plays a game. The engine deals it, plays its moves and judges a loss.

import type { mines } from "boardmath/slim";

import { download, element, onClick } from "../dom.ts";
import { editor } from "../engine/client.ts";
import { TaskSlot, onFault, report } from "../engine/task-slot.ts";
import type { Gesture } from "../engine/requests/games.ts";
import type { Table } from "../engine/requests/shown.ts";
import type { Link } from "../shell/address.ts";
import { notify } from "../shell/notice.ts";
import { type Shell, Tab } from "../shell/tab.ts";
import { watcher } from "../state/watch.ts";
import { grouped, named, say } from "../words.ts";
import { Advice, type Question } from "./advice.ts";
import { onFlagGesture } from "./flagging.ts";
import { type Marks, Minefield, TILES_ALONE_MS } from "./minefield.ts";
import { type Game, type State, choiceOf, newStore } from "./play-state.ts";
import { Zoom } from "./zoom.ts";

export class Play extends Tab<State> {
  private readonly minefield = new Minefield(element("#game"));
  private readonly advice = new Advice(element("#advice"), this.minefield);
  private readonly zoom = new Zoom(this.root, (zoom) => this.store.set({ zoom }));
  private readonly analysis = new TaskSlot();
  private readonly dealer = new TaskSlot();
  private readonly gameChanged = watcher();
  private readonly tableChanged = watcher();
  private isDealing = false;
  private tilesTimer: number | undefined;

  constructor(shell: Shell) {
    super("play", newStore());
    const { grid } = this.minefield;
    grid.on("click", (index) => this.tap(this.minefield.cellAt(index)));
    onFlagGesture(grid, (index) => this.move(() => ({ flag: this.minefield.cellAt(index) })));
    this.minefield.onWhyKey((cell) => void this.ask(cell));
    element("#new-game").addEventListener("submit", () => this.begin());
    onClick("#restart", () => this.begin());
    onClick("#must-guess", () => void this.ask("nudge"));
    onClick("#game-hint", () => void this.ask("hint"));
    onClick("#to-analysis", () => {
      void this.store.settled().then(({ game }) => (game ? shell.open("analyse", game.text) : this.askForFirstClick()));
    });
    onClick("#review-game", () => {
      const { game } = this.store.state;
      if (game) shell.review(new File([JSON.stringify(game.record)], "Your game"));
    });
    onClick("#save-replay", () => {
      const { game } = this.store.state;
      if (game) void editor.ask("toRawvf", game.record).then((text) => download("game.rawvf", "text/plain", text));
    });
  }

  /** During a game it holds only what the player sees. */
  link(): Link {
    const { game } = this.store.state;
    if (game) return { place: "mines", settings: new URLSearchParams(), text: game.text };
    return { place: "play", settings: this.settings(), text: "" };
  }

  follow(link: Link): void {
    // The Back button leads to the address from before the first click, and must not end the game.
    if (history.state === null) this.store.set({ ...this.settingsIn(link), game: null });
    else void this.store.update(({ game }) => (game ? {} : this.settingsIn(link)));
  }

  protected show(state: State): void {
    const game = JSON.stringify(state.game);
    element("#custom-size").hidden = state.size !== "custom";
    this.zoom.show(state.zoom);
    const isNewPosition = this.gameChanged(game);
    if (isNewPosition) this.advice.clear();
    if (this.tableChanged(game, state.odds, JSON.stringify(choiceOf(state)))) this.lay(state);
    if (isNewPosition && state.game) this.judge(state.game);
  }

  private lay(state: State): void {
    const { game } = state;
    const choice = choiceOf(state);
    const checked = editor.ask("emptyTable", choice);
    onFault(
      checked.then(() => say(element("#choice-problem"), null)),
      ({ message }) => say(element("#choice-problem"), message),
    );
    clearTimeout(this.tilesTimer);
    const laid = this.analysis.run(async (ask) => {
      const table = await (game ? ask("table", game.record) : ask("emptyTable", choice));
      const marks: Marks = { ending: table.ending, firstClick: table.firstClick };
      const paint = (): void => this.minefield.show(table.field, marks);
      showStatus(state, table);
      if (game && state.odds && !table.ending) {
        this.tilesTimer = setTimeout(paint, TILES_ALONE_MS);
        marks.odds = await ask("odds", { text: game.text, index: 0 });
        clearTimeout(this.tilesTimer);
      }
      paint();
    });
    onFault(laid, ({ message }) => say(element("#game-problem"), message));
  }

  private begin(): void {
    this.dealer.stop();
    const begun = this.store.update(async (state) => {
      await editor.ask("emptyTable", choiceOf(state));
      if (state.game && !(await editor.ask("table", state.game.record)).ending)
        notify("Undo brings back the last game.");
      return { game: null };
    });
    report(
      element("#game-problem"),
      begun.then(() => element("#play-view .stage").scrollIntoView({ block: "nearest" })),
    );
  }

  private tap(cell: mines.Cell): void {
    const isCovered = this.minefield.isCovered(cell);
    // The first tap always opens, since there is nothing yet to flag or to explain.
    this.move(({ tap, game }) => {
      if (!game || tap === "open" || (tap === "flag" && !isCovered)) return { click: cell };
      if (tap === "flag") return { flag: cell };
      void this.ask(cell);
      return undefined;
    });
  }

  /** `choose` gives the move once the changes before it are made. */
  private move(choose: (state: State) => Gesture | undefined): void {
    if (this.isDealing) return;
    const timeMs = Date.now();
    const played = this.store.update(async (state) => {
      const { game } = state;
      const gesture = choose(state);
      if (!gesture) return {};
      if (game) return { game: { ...game, ...(await editor.ask("play", { record: game.record, gesture, timeMs })) } };
      if ("click" in gesture) return { game: await this.deal(state, gesture.click) };
      this.askForFirstClick();
      return {};
    });
    report(element("#game-problem"), played);
  }

  /** Taps are ignored meanwhile, as they would be made blind. */
  private async deal(state: State, start: mines.Cell): Promise<Game> {
    this.isDealing = true;
    try {
      const dealt = await this.dealer.run((ask) => ask("deal", { choice: choiceOf(state), start }));
      return { noGuess: state.noGuess, ...dealt };
    } finally {
      this.isDealing = false;
    }
  }

  private askForFirstClick(): void {
    this.advice.tell("Open any cell first.", " The first click is always safe.");
  }

  private async ask(question: Question): Promise<void> {
    const { game } = await this.store.settled();
    if (game) this.judge(game, question);
    else this.askForFirstClick();
  }

  /** Tells why the game was lost, if it was; and otherwise answers `question`. */
  private judge({ record, text }: Game, question?: Question): void {
    this.advice.consult(async (ask) => {
      const loss = await ask("judgeLoss", record);
      if (loss) this.advice.showLoss(loss.verdict, loss.hint);
      else if (question && (await ask("table", record)).ending) this.advice.tell("You have won this game.");
      else if (question) await this.advice.answer(ask, { text, index: 0 }, question);
    });
  }
}

function showStatus({ game, seed }: State, { ending, flagsLeft, firstClick }: Table): void {
  const status = element("#game-status");
  if (ending) status.textContent = ending.exploded ? `Mine at ${named(ending.exploded)}` : "You won!";
  else status.textContent = game ? "In play" : "Open any cell";
  status.className = ending ? (ending.exploded ? "lost" : "won") : "";
  element("#after-game").hidden = !ending;
  element("#mines-left").textContent = grouped(flagsLeft);
  const rule = "A seed gives the same board only with the same first click.";
  element("#game-kind").textContent =
    game && firstClick
      ? `This game is on ${game.noGuess ? "a no-guess" : "an ordinary"} board, from seed ${game.seed} and a first click at ${named(firstClick)}, which has a dot. ${rule}`
      : seed.trim() && rule;
}
