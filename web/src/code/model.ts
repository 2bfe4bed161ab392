// A tab that tests a solution: the code, and the report of its last run. Nothing runs until the user asks.

import { type Signal, signal } from "@preact/signals";

import { Fault, cancellation, editor } from "../engine/client.ts";
import type { BoardGrounds, FieldGrounds } from "../engine/requests/failures.ts";
import { notify } from "../shell/notices.ts";
import type { Tab } from "../shell/tab.ts";
import { track } from "../state/activity.ts";
import { Store } from "../state/store.ts";
import { LANGUAGES, languageOf, runsOnPage } from "./languages.ts";
import type { Game } from "./problems.ts";
import type { Judged } from "./runner/protocol.ts";
import { judge } from "./sandbox.ts";

export interface State {
  /** An extension. */
  language: string;
  text: string;
  /** The inputs of the last failure, which are run before any other. */
  first: string[];
}

/** What came of a run, with the code that it is of. */
export interface Result extends Pick<State, "language" | "text">, Partial<Judged> {
  fault?: Fault;
  board?: BoardGrounds;
  field?: FieldGrounds;
  /** Whether an earlier failure was run first. */
  hadFailure?: boolean;
}

export class CodeModel {
  readonly store = new Store<State>({ language: "py", text: "", first: [] }, ["first"]);
  readonly result: Signal<Result | undefined> = signal();
  readonly isRunning = signal(false);
  readonly name: `${Game}-code`;
  readonly tab: Tab<State>;

  constructor(readonly game: Game) {
    this.name = `${game}-code`;
    this.tab = {
      store: this.store,
      place: this.name,
      settings: { language: Object.keys(LANGUAGES) },
      isLasting: true,
      follow: (settings, { text, settings: given }) => {
        const own = this.store.typed.text;
        if (text && own && text !== own) notify("The link has other code. Undo brings back yours.");
        if (text || given.size > 0) this.store.set({ ...settings, ...(text ? { text } : {}) });
      },
    };
  }

  /** Whether the result is of the code on show. */
  get isCurrent(): boolean {
    const { text, language } = this.store.typed;
    return this.result.value?.text === text && this.result.value.language === language;
  }

  open(text: string, fileName = ""): void {
    this.store.set({ text, language: languageOf(fileName) ?? this.store.state.language });
  }

  async run(): Promise<void> {
    const { text, language, first } = await this.store.settled();
    if (this.isRunning.value || !runsOnPage(language) || !text.trim()) return;
    const running = new AbortController();
    const result = { text, language };
    const work: Parameters<typeof track<undefined>>[0] = async (onProgress) => {
      this.isRunning.value = true;
      try {
        const judged = await judge(
          { game: this.game, language, code: text, first },
          { signal: running.signal, onProgress },
        );
        const { failure } = judged.report;
        const hadFailure = first.length > 0 && first.every(({ length }) => length <= judged.longest);
        this.result.value = {
          ...result,
          ...judged,
          hadFailure,
          ...(failure && (await this.groundsFor(failure.input))),
        };
        this.store.set({ first: failure ? [...failure.after, failure.input] : [] });
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.result.value = { ...result, fault: error };
      } finally {
        this.isRunning.value = false;
      }
    };
    await track(work, () => running.abort(cancellation()));
  }

  private async groundsFor(input: string): Promise<Pick<Result, "board" | "field">> {
    if (this.game === "snakes") return { board: await editor.ask("boardGrounds", input) };
    return { field: await editor.ask("fieldGrounds", input) };
  }
}

export const snakesCode = new CodeModel("snakes");
export const minesCode = new CodeModel("mines");
