// A tab's input as text: typing, pasting, files and examples, with the reader's notes and errors.

import { button, element, find, make, readClipboard } from "./dom.ts";
import type { Fault } from "./engine/client.ts";
import { report } from "./engine/task-slot.ts";
import type { FaultData, Remark } from "./engine/requests/messages.ts";
import type { Reading, Source } from "./engine/requests/source.ts";
import { pointAt } from "./place.ts";
import type { Shell, Tab } from "./shell/tab.ts";
import { type Input, editedTo, replacedBy, sourceOf } from "./state/input.ts";
import type { Store } from "./state/store.ts";
import { counted, grouped, say, sentence, withCode } from "./words.ts";

/** A text box takes seconds to lay out much more than this. */
const LONGEST_SHOWN = 200_000;
/** Typing after a pause this long is a new step to undo. */
const PAUSE_MS = 1000;
const MOST_NOTES = 10;

interface Options {
  noun: string;
  examples: Record<string, string>;
  /** Gives the text as it reads with this value for a setting, such as a legend or a format. */
  settle: (source: Source, value: string, setting: string) => Promise<string>;
}

export class InputBox {
  private readonly root: HTMLElement;
  private readonly store: Store<Input>;
  private readonly area: HTMLTextAreaElement;
  private readonly problem: HTMLElement;
  private readonly settleForms: HTMLFormElement[];
  private readonly give: (input: string | File) => void;
  private items = 1;

  constructor(
    tab: Pick<Tab<Input>, "root" | "store" | "name">,
    shell: Shell,
    private readonly options: Options,
  ) {
    this.root = tab.root;
    this.store = tab.store;
    this.area = find(HTMLTextAreaElement, "textarea", this.root);
    this.problem = element(".input-problem", this.root);
    this.settleForms = [...this.root.querySelectorAll<HTMLFormElement>("form.settle")];
    this.give = (input) => shell.give(input, tab.name);
    this.listenForTyping();
    this.listenForButtons();
    this.listExamples();
  }

  showText({ text }: Input): void {
    const shown = text.length > LONGEST_SHOWN ? "" : text;
    // A text box turns every line end into `\n`.
    if (this.area.value !== shown.replace(/\r\n?/g, "\n")) this.area.value = shown;
    this.area.placeholder =
      shown === text ? "" : `${counted(text.length, "character")} are loaded. Type here to replace them.`;
  }

  showReading({ items, notes }: Reading, source: Source): void {
    this.items = items;
    const index = Math.min(source.index, items - 1);
    const pager = element(".pager", this.root);
    pager.hidden = items === 1;
    element("span", pager).textContent = `${this.options.noun} ${grouped(index + 1)} of ${grouped(items)}`;
    button(".previous", pager).ariaDisabled = String(index === 0);
    button(".next", pager).ariaDisabled = String(index === items - 1);
    const listed = notes.slice(0, MOST_NOTES).map(({ message }) => make("li", {}, ...withCode(sentence(message))));
    element(".notes", this.root).replaceChildren(...listed);
    this.problem.replaceChildren();
    this.mark(false, notes);
  }

  showFault({ message, data }: Fault, { text }: Source): void {
    element(".pager", this.root).hidden = true;
    element(".notes", this.root).replaceChildren();
    const { line, column } = data;
    if (line && column) this.problem.replaceChildren(...pointAt(this.area, { text, line, column, message }));
    else say(this.problem, message);
    this.mark(true, [data]);
  }

  /** The form for a setting is offered if one of these messages points to it. */
  private mark(isFaulty: boolean, messages: (Remark | FaultData)[]): void {
    this.root.classList.toggle("has-fault", isFaulty);
    element(".surface", this.root).inert = isFaulty;
    this.area.ariaInvalid = String(isFaulty);
    for (const form of this.settleForms) {
      const isOffered = messages.some(({ setting }) => setting === form.dataset.setting);
      if (!isOffered && form.contains(document.activeElement)) this.area.focus();
      form.hidden = !isOffered;
    }
  }

  private listenForTyping(): void {
    const { area } = this;
    const isAllSelected = (): boolean => area.selectionEnd - area.selectionStart === area.value.length;
    let replacesAll = false;
    let burst = { at: 0 };
    area.addEventListener("beforeinput", () => (replacesAll = isAllSelected()));
    area.addEventListener("input", (event) => {
      // A whole text that comes at once may be meant for another tab.
      if (replacesAll && area.value.length > 1 && !event.isComposing) {
        this.give(area.value);
        return;
      }
      if (performance.now() - burst.at > PAUSE_MS) burst = { at: 0 };
      burst.at = performance.now();
      this.store.set(editedTo(area.value.toWellFormed()), burst);
    });
    area.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      this.give(area.value.slice(0, area.selectionStart) + pasted + area.value.slice(area.selectionEnd));
    });
  }

  private listenForButtons(): void {
    const on = (selector: string, act: () => void): void => button(selector, this.root).addEventListener("click", act);
    for (const opener of this.root.querySelectorAll(".open-file")) {
      const picker = opener.nextElementSibling as HTMLInputElement;
      opener.addEventListener("click", () => picker.click());
      picker.addEventListener("change", () => {
        if (picker.files?.[0]) this.give(picker.files[0]);
        picker.value = "";
      });
    }
    on(".paste", () => void this.pasteClipboard());
    on(".previous", () => this.turn(-1));
    on(".next", () => this.turn(1));
    for (const form of this.settleForms) {
      form.addEventListener("submit", ({ submitter }) => {
        const chosen = submitter?.getAttribute("value");
        const settled = this.store.update(async (state) =>
          editedTo(await this.options.settle(sourceOf(state), chosen ?? state.meaning, form.dataset.setting ?? "")),
        );
        report(element(".problem", form), settled);
      });
    }
  }

  /** Where the browser will not give its clipboard, the box is made ready for the user's own Paste. */
  private async pasteClipboard(): Promise<void> {
    try {
      this.give(await readClipboard());
    } catch {
      this.area.focus();
      this.area.select();
    }
  }

  private turn(step: number): void {
    void this.store.update(({ index }) => {
      const next = Math.min(index, this.items - 1) + step;
      return next >= 0 && next < this.items ? { index: next, draft: null } : {};
    });
  }

  private listExamples(): void {
    const menu = element(".examples", this.root);
    for (const [name, text] of Object.entries(this.options.examples)) {
      const choice = make("button", { type: "button", popovertarget: menu.id, popovertargetaction: "hide" }, name);
      choice.addEventListener("click", () => this.store.set(replacedBy(text)));
      menu.append(choice);
    }
  }
}
