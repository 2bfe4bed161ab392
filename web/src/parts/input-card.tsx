// A tab's input as text: typing, pasting, files and examples, with the reader's notes and errors.

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Fault } from "../engine/client.ts";
import type { Reading, Source } from "../engine/requests/source.ts";
import { readClipboard } from "../files.ts";
import { give } from "../shell/inbox.ts";
import { type Input, editedTo, replacedBy } from "../state/input.ts";
import type { Store } from "../state/store.ts";
import { grouped, sentence } from "../words.ts";
import { Button, FileButton } from "./button.tsx";
import { withCode } from "./message.tsx";
import { Place } from "./place.tsx";
import { TextBox } from "./text-box.tsx";

const MOST_NOTES = 10;

interface Props {
  store: Store<Input>;
  noun: "Board" | "Position";
  examples: Record<string, string>;
  /** The input that the reading or the fault is of. */
  source: Source | null;
  reading: Reading | undefined;
  fault: Fault | undefined;
  /** For each setting, the form that chooses it. One is offered if a note or the fault points to it. */
  forms: Record<string, VNode>;
  /** What it reads. */
  children: ComponentChildren;
}

export function InputCard({ store, noun, examples, source, reading, fault, forms, children }: Props): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const id = noun.toLowerCase();
  const messages = [...(reading?.notes ?? []), fault?.data];
  const { line, column } = fault?.data ?? {};
  // Where the browser will not give its clipboard, the box is made ready for the user's own Paste.
  const paste = (): Promise<void> => readClipboard().then(give, () => (area.current?.focus(), area.current?.select()));
  return (
    <div class="card entry">
      <div class="row spaced">
        <h2>
          <label for={`${id}-text`}>Text</label>
        </h2>
        <div class="row">
          <Button class="paste" onClick={() => void paste()}>
            Paste
          </Button>
          <FileButton onFile={give}>Open</FileButton>
          {noun === "Position" && (
            <FileButton accept="image/*" onFile={give}>
              Screenshot
            </FileButton>
          )}
          <Button popovertarget="examples">Examples</Button>
          <div id="examples" popover="auto">
            {Object.entries(examples).map(([name, text]) => (
              <Button popovertarget="examples" popovertargetaction="hide" onClick={() => store.set(replacedBy(text))}>
                {name}
              </Button>
            ))}
          </div>
        </div>
      </div>
      <TextBox
        area={area}
        id={`${id}-text`}
        aria-describedby="forms"
        aria-invalid={fault !== undefined}
        wrap={noun === "Position" ? "off" : "soft"}
        rows={noun === "Position" ? 10 : 3}
        text={store.typed.text}
        // Typed text is no longer a reading of the screenshot.
        onTyped={(text, group) =>
          store.set({ ...editedTo(text), ...(text.trim() === store.typed.text.trim() ? {} : { picture: null }) }, group)
        }
        onReplaced={give}
      />
      {reading && source && reading.items > 1 && (
        <Pager {...{ store, noun }} index={source.index} items={reading.items} />
      )}
      <div class="input-problem" role="alert">
        {fault &&
          (source && line && column ? (
            <Place {...{ area, line, column }} text={source.text} message={fault.message} />
          ) : (
            withCode(sentence(fault.message))
          ))}
      </div>
      {Object.entries(forms).map(([setting, form]) => messages.some((each) => each?.setting === setting) && form)}
      <ul class="notes quiet figure">
        {reading?.notes.slice(0, MOST_NOTES).map(({ message }) => (
          <li>{withCode(sentence(message))}</li>
        ))}
      </ul>
      <p id="forms" class="quiet wide-only">
        {children}
      </p>
    </div>
  );
}

function Pager({ store, noun, index, items }: Pick<Props, "store" | "noun"> & { index: number; items: number }): VNode {
  const shown = Math.min(index, items - 1);
  const turn = (step: number): void =>
    void store.update(({ index }) => {
      const next = Math.min(index, items - 1) + step;
      return next >= 0 && next < items ? { index: next, draft: null } : {};
    });
  return (
    <div class="pager row spaced">
      <Button class="previous" isOff={shown === 0} onAnyClick={() => turn(-1)}>
        Previous
      </Button>
      <span>
        {noun} {grouped(shown + 1)} of {grouped(items)}
      </span>
      <Button class="next" isOff={shown === items - 1} onAnyClick={() => turn(1)}>
        Next
      </Button>
    </div>
  );
}

/** A form that settles how the text is read. `settle` is given the value of the button that was pressed. */
export function SettleForm(props: {
  setting: string;
  settle: (value: string) => void;
  children: ComponentChildren;
}): VNode {
  return (
    <form
      class="settle"
      data-setting={props.setting}
      onSubmit={(event) => {
        event.preventDefault();
        props.settle(event.submitter?.getAttribute("value") ?? "");
      }}
    >
      {props.children}
    </form>
  );
}
