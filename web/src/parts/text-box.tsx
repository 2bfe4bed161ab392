// A box for a long text.

import type { RefObject, TextareaHTMLAttributes, VNode } from "preact";
import { useRef } from "preact/hooks";

import { counted } from "../words.ts";

/** A text box takes seconds to lay out much more than this. */
const LONGEST_SHOWN = 200_000;
/** Typing after a pause this long is a new step to undo. */
const PAUSE_MS = 1000;

interface Props extends TextareaHTMLAttributes {
  area?: RefObject<HTMLTextAreaElement | null>;
  text: string;
  /** Changes with the same `group` are undone as one. */
  onTyped: (text: string, group: unknown) => void;
  /** Takes a whole text that came at once. */
  onReplaced: (text: string) => void;
}

export function TextBox({ area, text, onTyped, onReplaced, placeholder, ...attributes }: Props): VNode {
  const typing = useRef({ replacesAll: false, burst: { at: 0 } }).current;
  const isShown = text.length <= LONGEST_SHOWN;
  const take = (value: string, isComposing: boolean): void => {
    if (typing.replacesAll && value.length > 1 && !isComposing) {
      onReplaced(value);
      return;
    }
    if (performance.now() - typing.burst.at > PAUSE_MS) typing.burst = { at: 0 };
    typing.burst.at = performance.now();
    onTyped(value, typing.burst);
  };
  return (
    <textarea
      ref={area}
      // A text box turns every line end into `\n`.
      value={isShown ? text.replace(/\r\n?/g, "\n") : ""}
      placeholder={
        isShown ? placeholder : `${counted(text.length, "character")} are loaded. Type here to replace them.`
      }
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      onBeforeInput={({ currentTarget: box }) =>
        (typing.replacesAll = box.selectionEnd - box.selectionStart === box.value.length)
      }
      onInput={(event) => take(event.currentTarget.value.toWellFormed(), event.isComposing)}
      onPaste={(event) => {
        const pasted = event.clipboardData?.getData("text") ?? "";
        if (pasted.length <= LONGEST_SHOWN) return;
        event.preventDefault();
        const { value, selectionStart, selectionEnd } = event.currentTarget;
        onReplaced((value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)).toWellFormed());
      }}
      {...attributes}
    />
  );
}
