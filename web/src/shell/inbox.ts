// Files and texts that are dropped, pasted or picked. Each opens in the tab that can read it.

import { readText } from "../dom.ts";
import { Fault, editor } from "../engine/client.ts";
import { onFault } from "../engine/task-slot.ts";
import type { State as Reviewed } from "../mines/review.ts";
import { type Input, replacedBy } from "../state/input.ts";
import type { Store } from "../state/store.ts";
import { sentence } from "../words.ts";
import { notify } from "./notice.ts";
import { isPicture, readPicture } from "./picture-file.ts";
import { isReplay, readReplayFile } from "./replay-file.ts";
import type { Shell, Tab, TabName } from "./tab.ts";
import type { Tabs } from "./tabs.ts";

const LARGEST_FILE = 20 << 20;

const MOVED = {
  snakes: "That is a Snakes and Ladders board, so it opened here.",
  analyse: "That is a Minesweeper position, so it opened here.",
};

export class Inbox implements Shell {
  constructor(
    private readonly tabs: Tabs,
    private readonly readers: Record<"snakes" | "analyse", Pick<Tab<Input>, "store">>,
    private readonly reviewed: Store<Reviewed>,
  ) {
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => this.take(event, event.dataTransfer?.files[0]));
    addEventListener("paste", (event) => {
      const { clipboardData, target } = event;
      const isForField = target instanceof Element && target.matches("textarea, input:not([type])");
      const text = clipboardData?.getData("text");
      const file = clipboardData?.files[0];
      // A spreadsheet puts a picture of its cells beside their text, and a file manager a name beside its file.
      if (!text || (file && text.trim().endsWith(file.name))) this.take(event, file);
      else if (!isForField) this.take(event, text);
    });
  }

  give(input: string | File, from: TabName): void {
    if (input instanceof File && isPicture(input)) {
      this.openPicture(input, from);
      return;
    }
    if (input instanceof File && isReplay(input)) {
      this.review(input);
      return;
    }
    const preferred = from === "snakes" ? "snakes" : "analyse";
    const opened = this.readers[preferred].store.update(async () => {
      const text = typeof input === "string" ? input.toWellFormed() : await textOf(input);
      const home = await editor.ask("tabFor", { text, preferred });
      if (home === "review") {
        this.review(input instanceof File ? input : new File([text], "Pasted replay"));
        return {};
      }
      if (home === from) return replacedBy(text);
      this.open(home, text);
      notify(MOVED[home]);
      return {};
    });
    onFault(opened, ({ message }) => notify(sentence(message)));
  }

  open(name: "snakes" | "analyse", text: string): void {
    this.readers[name].store.set(replacedBy(text));
    this.turnTo(name);
  }

  review(given: File): void {
    const opened = this.reviewed.update(async () => {
      checkSize(given);
      const start = await editor.ask("openReplay", { file: await readReplayFile(given), chosen: 0 });
      if (this.tabs.active.name !== "review") this.turnTo("review");
      notify("");
      return start;
    });
    onFault(opened, ({ data: { message, line } }) => notify(sentence(line ? `line ${line}: ${message}` : message)));
  }

  private openPicture(file: File, from: TabName): void {
    const opened = this.readers.analyse.store.update(async () => {
      const { text, picture } = await readPicture(file);
      if (from !== "analyse") this.turnTo("analyse");
      notify(from === "analyse" ? "" : MOVED.analyse);
      return replacedBy(text, picture);
    });
    onFault(opened, ({ message }) => notify(sentence(message)));
  }

  private turnTo(name: TabName): void {
    this.tabs.visit(name);
    document.getElementById(`${name}-tab`)?.focus();
  }

  private take(event: Event, input: string | File | undefined): void {
    if (!input) return;
    event.preventDefault();
    this.give(input, this.tabs.active.name);
  }
}

const refusal = (message: string): Fault => new Fault({ kind: "input", message });

function checkSize({ size }: File): void {
  if (size > LARGEST_FILE)
    throw refusal("the page takes files of up to 20 MiB; the boardmath command takes larger ones");
}

async function textOf(file: File): Promise<string> {
  checkSize(file);
  return readText(file).catch(() => {
    throw refusal(`the file ${file.name} could not be read`);
  });
}
