// The tab that reviews a game: its summary, and the position, the odds and the reason at any move.

import type { mines } from "boardmath/slim";

import { element, find, input, make, onClick } from "../dom.ts";
import { editor } from "../engine/client.ts";
import { type Ask, TaskSlot, onFault } from "../engine/task-slot.ts";
import type { Moment, ReplayFile, Review as Judged } from "../engine/requests/replays.ts";
import type { Hint } from "../engine/requests/shown.ts";
import type { Link } from "../shell/address.ts";
import { type Shell, Tab } from "../shell/tab.ts";
import { Store } from "../state/store.ts";
import { watcher } from "../state/watch.ts";
import { say } from "../words.ts";
import { Advice } from "./advice.ts";
import { type Marks, Minefield } from "./minefield.ts";
import { type NextIndex, Timeline } from "./timeline.ts";
import { Zoom } from "./zoom.ts";

export interface State {
  zoom: number;
  odds: boolean;
  /** It comes before the moment, so that Undo's patches leave it out. */
  file: ReplayFile | null;
  moment: Moment | null;
}

export class Review extends Tab<State> {
  private readonly minefield = new Minefield(element("#replayed"));
  private readonly advice = new Advice(element("#review-advice"), this.minefield);
  private readonly timeline = new Timeline(this.root, (nextIndex) => this.go(nextIndex));
  private readonly zoom = new Zoom(this.root, (zoom) => this.store.set({ zoom }));
  private readonly gamePicker = find(HTMLSelectElement, "#replay-game");
  private readonly analysis = new TaskSlot();
  private readonly viewChanged = watcher();
  /** The review of the game on show, once it has come. */
  private judged: { file: ReplayFile; review: Judged } | undefined;
  /** The grounds for the move on show, or for the one that was better. */
  private grounds: Hint | undefined;

  constructor(shell: Shell) {
    super("review", new Store<State>({ zoom: 0, odds: true, file: null, moment: null }, ["zoom"]));
    const picker = input("#replay-picker");
    onClick("#open-replay", () => picker.click());
    picker.addEventListener("change", () => {
      if (picker.files?.[0]) shell.review(picker.files[0]);
      picker.value = "";
    });
    this.gamePicker.addEventListener("change", () => this.choose(this.gamePicker.selectedIndex));
    onClick("#move-steps", () => {
      if (this.grounds) this.advice.showGrounds(this.grounds);
      else this.advice.tell("There is no reason to show here.");
    });
    this.minefield.grid.on("click", (index) => this.explain(this.minefield.cellAt(index)));
    this.minefield.onWhyKey((cell) => this.explain(cell));
  }

  /** It holds the position on show, and not the replay. */
  link(): Link {
    const { moment } = this.store.state;
    return { place: moment ? "mines" : "review", settings: new URLSearchParams(), text: moment?.text ?? "" };
  }

  follow(): void {
    // A link to this tab holds nothing.
  }

  protected show({ file, moment, odds, zoom }: State): void {
    this.zoom.show(zoom);
    if (!this.viewChanged(file?.base64, file?.name, file?.games?.chosen, moment?.index, odds)) return;
    this.root.classList.toggle("has-replay", file !== null);
    element("#replay-name").textContent = file?.name ?? "Review a game";
    this.showGames(file?.games);
    say(element("#review-problem"), null);
    this.advice.clear();
    this.grounds = undefined;
    this.analysis.stop();
    if (!file) return;
    const shown = this.analysis.run(async (ask) => {
      const review = await this.reviewOf(ask, file);
      if (moment) await this.showMoment(ask, { file, moment, odds }, review);
    });
    onFault(shown, ({ message }) => say(element("#review-problem"), message));
  }

  private showGames(games: ReplayFile["games"]): void {
    this.gamePicker.hidden = !games;
    if (!games) return;
    if (this.gamePicker.length !== games.count) {
      const option = (index: number): HTMLElement => make("option", {}, `Game ${index + 1} of ${games.count}`);
      this.gamePicker.replaceChildren(...Array.from({ length: games.count }, (_, index) => option(index)));
    }
    this.gamePicker.selectedIndex = games.chosen;
  }

  private choose(chosen: number): void {
    const opened = this.store.update(async ({ file }) => {
      if (!file) return {};
      return editor.ask("openReplay", { file, chosen });
    });
    onFault(opened, ({ message }) => say(element("#review-problem"), message));
  }

  private async reviewOf(ask: Ask, file: ReplayFile): Promise<Judged> {
    if (this.judged?.file.base64 === file.base64 && this.judged.file.games?.chosen === file.games?.chosen)
      return this.judged.review;
    this.judged = undefined;
    this.root.classList.add("is-unjudged");
    const review = await ask("review", file);
    this.judged = { file, review };
    element("#review-summary").replaceChildren(...review.text.split("\n").map((line) => make("p", {}, line)));
    this.timeline.lay(review);
    return review;
  }

  private async showMoment(
    ask: Ask,
    { file, moment: { index, text }, odds }: { file: ReplayFile; moment: Moment; odds: boolean },
    { moves, guesses }: Judged,
  ): Promise<void> {
    const move = moves[index];
    const guess = guesses?.find((guess) => guess.index === index);
    const when = move && `Move ${index + 1} of ${moves.length}${move.time === null ? "" : `, at ${move.time} s`}.`;
    this.timeline.show(index, when ?? "The end");

    const source = { text, index: 0 };
    const { field, ending, aim } = await ask("tableBefore", { file, index });
    const hasReason = move?.verdict && move.verdict !== "first";
    const better = guess?.asGoodAsBest ? undefined : guess?.best;
    const marks: Marks = { ending, played: move?.cell, better };
    if (odds && hasReason) marks.odds = await ask("odds", source);
    this.grounds = guess?.grounds ?? (hasReason && aim ? await ask("hintFor", { source, cell: aim }) : undefined);

    this.root.classList.remove("is-unjudged");
    this.minefield.show(field, marks);
    const verdict = guess?.text ?? (move ? `${move.text}.` : "");
    element("#move-verdict").replaceChildren(make("strong", {}, when ?? "The end of the game."), " ", verdict);
    element("#move-reason").textContent = this.grounds?.reason ?? "";
    this.minefield.revealPlayed();
  }

  private go(nextIndex: NextIndex): void {
    const moved = this.store.update(async ({ file, moment }) => {
      if (!file || !moment || !this.judged) return {};
      return { moment: await editor.ask("moment", { file, index: nextIndex(moment.index) }) };
    }, this.timeline);
    onFault(moved, ({ message }) => say(element("#review-problem"), message));
  }

  private explain(cell: mines.Cell): void {
    const { moment } = this.store.state;
    if (!moment || !this.judged?.review.guesses || !this.minefield.isCovered(cell)) return;
    this.advice.consult((ask) => this.advice.answer(ask, { text: moment.text, index: 0 }, cell));
  }
}
