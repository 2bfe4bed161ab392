// A view's input as text: typing, files, the reader's notes, and its errors at their place.

import { button, element, find, input, make, onSubmit, readText } from "./dom.ts";
import type { Fault } from "./engine/client.ts";
import type { FaultData, Remark } from "./engine/requests/messages.ts";
import type { Reading, Source } from "./engine/requests/source.ts";
import { report } from "./task.ts";
import type { Timeline } from "./timeline.ts";
import { counted, grouped, say, sentence, withCode } from "./words.ts";

/** A text box takes seconds to lay out much more than this. */
const LONGEST_SHOWN = 200_000;
const LARGEST_FILE = 20 << 20;
/** Typing after a pause this long is a new step to undo. */
const PAUSE_MS = 1000;
const CONTEXT = 24;
const MOST_NOTES = 10;

export class InputBox {
  private readonly area: HTMLTextAreaElement;
  private readonly problem: HTMLElement;
  private readonly noun: string;
  private index = 0;
  private typing = { at: 0 };

  /** `settle` reads the text again with the legend or format that the user then gives. */
  constructor(
    private readonly root: HTMLElement,
    private readonly timeline: Timeline<string>,
    { noun, refresh, settle }: { noun: string; refresh: () => void; settle: (meaning: string) => Promise<void> },
  ) {
    this.noun = noun;
    this.area = find(HTMLTextAreaElement, "textarea", root);
    this.problem = element(".input-problem", root);
    this.area.addEventListener("input", () => {
      if (performance.now() - this.typing.at > PAUSE_MS) this.typing = { at: 0 };
      this.typing.at = performance.now();
      timeline.set(this.area.value.toWellFormed(), this.typing);
    });
    this.area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      timeline.set(text.toWellFormed());
    });

    const picker = input("[type=file]", root);
    button(".open-file", root).addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      if (picker.files?.[0]) this.load(picker.files[0]);
      picker.value = "";
    });

    const form = find(HTMLFormElement, ".settle", root);
    onSubmit(form, () => report(element(".problem", form), settle(new FormData(form).get("meaning") as string)));

    for (const [selector, step] of [
      [".previous", -1],
      [".next", 1],
    ] as const) {
      button(selector, root).addEventListener("click", () => {
        this.index += step;
        refresh();
      });
    }
  }

  source(text = this.timeline.value): Source {
    return { text, index: this.index };
  }

  load(file: File): void {
    if (file.size > LARGEST_FILE) {
      this.problem.textContent = "The page takes files of up to 20 MiB; the boardmath command takes larger ones.";
      return;
    }
    this.timeline
      .update(() => readText(file))
      .catch(() => {
        this.problem.textContent = `${file.name} could not be read; give a plain text file.`;
      });
  }

  showText(): void {
    const text = this.timeline.value;
    const shown = text.length > LONGEST_SHOWN ? "" : text;
    if (this.area.value !== shown) this.area.value = shown;
    this.area.placeholder =
      shown === text ? "" : `${counted(text.length, "character")} are loaded. Type here to replace them.`;
  }

  showReading({ items, notes }: Reading): void {
    this.index = Math.min(this.index, items - 1);
    const pager = element(".pager", this.root);
    pager.hidden = items === 1;
    element("span", pager).textContent = `${this.noun} ${grouped(this.index + 1)} of ${grouped(items)}`;
    button(".previous", pager).disabled = this.index === 0;
    button(".next", pager).disabled = this.index === items - 1;
    const listed = notes.slice(0, MOST_NOTES).map(({ message }) => make("li", {}, ...withCode(sentence(message))));
    element(".notes", this.root).replaceChildren(...listed);
    this.mark(undefined);
    this.offerToSettle(notes);
  }

  showFault(fault: Fault): void {
    element(".pager", this.root).hidden = true;
    element(".notes", this.root).replaceChildren();
    this.mark(fault);
    this.offerToSettle([fault.data]);
  }

  /** Shows the form for a legend or a format, if one of these messages points to it. */
  private offerToSettle(messages: (Remark | FaultData)[]): void {
    const form = element(".settle", this.root);
    form.hidden = !messages.some(({ setting }) => setting === form.dataset.setting);
  }

  /** Figures for an earlier input are hidden while this one has a fault. */
  private mark(fault: Fault | undefined): void {
    this.root.classList.toggle("has-fault", fault !== undefined);
    element(".surface", this.root).inert = fault !== undefined;
    element(".figures", this.root).dataset.fault = fault ? `No figures: ${fault.message}.` : "";
    this.area.ariaInvalid = String(fault !== undefined);
    const { line, column } = fault?.data ?? {};
    if (!fault) this.problem.replaceChildren();
    else if (line && column) this.pointAt(line, column, fault.message);
    else say(this.problem, fault.message);
  }

  private pointAt(line: number, column: number, message: string): void {
    const lines = this.timeline.value.split(/\r\n?|\n/, line);
    // Columns count code points, as the engine does.
    const characters = Array.from((lines[line - 1] ?? "").slice(0, 2 * (column + CONTEXT)));
    const part = (from: number, to: number): string => characters.slice(Math.max(from, 0), to).join("");
    const culprit = part(column - 1, column);
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, part(0, column - 1).length);
    const place = make("button", { type: "button", class: "link" }, `Line ${line}, column ${column}`);
    place.addEventListener("click", () => {
      this.area.focus();
      this.area.setSelectionRange(start, start + culprit.length);
    });
    const excerpt = [
      part(column - 1 - CONTEXT, column - 1),
      make("mark", {}, culprit || " "),
      part(column, column + CONTEXT),
    ];
    this.problem.replaceChildren(place, ...withCode(`: ${message}.`), make("code", { class: "excerpt" }, ...excerpt));
  }
}
