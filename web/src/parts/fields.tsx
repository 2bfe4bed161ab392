// Fields that are tied to a state. Every keystroke is a change, so nothing waits for Enter.

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Values } from "../engine/requests/drafts.ts";
import { type Input, type Rewrite, redraft } from "../state/input.ts";
import type { Store } from "../state/store.ts";

export interface Binding<Value> {
  name: string;
  value: Value;
  /** Changes with the same `group` are undone as one. */
  change(value: Value, group?: unknown): void;
  isRefused?: boolean;
}

/** Ties a field to a key of the state. */
export function bound<State extends object, Key extends keyof State & string>(
  store: Store<State>,
  name: Key,
): Binding<State[Key]> {
  return { name, value: store.typed[name], change: (value, group) => store.set({ [name]: value } as object, group) };
}

/** Ties fields to the text, which they rewrite. Each shows what was typed there, or else what the text says. */
export function boundToText<Fields extends Values>(
  store: Store<Input>,
  rewrite: Rewrite,
  inText: Fields,
): <Key extends keyof Fields & string>(name: Key) => Binding<Fields[Key]> {
  const { draft } = store.typed;
  return (name) => ({
    name,
    value: { ...inText, ...draft?.typed }[name],
    change: (value, group) => redraft(store, rewrite, { [name]: value }, group),
    isRefused: draft?.refused?.includes(name),
  });
}

interface Props<Value> {
  id?: string;
  to: Binding<Value>;
  children: ComponentChildren;
  class?: string;
  title?: string;
}

interface TextProps extends Props<string> {
  placeholder?: string;
  inputMode?: "numeric" | "decimal" | "text";
}

/** What is typed during one visit to it is one step to undo. */
export function TextField({ to, children, class: kind, inputMode = "numeric", ...attributes }: TextProps): VNode {
  const visit = useRef({});
  return (
    <label class={kind}>
      {children}{" "}
      <input
        name={to.name}
        value={to.value}
        inputMode={inputMode}
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        aria-invalid={to.isRefused}
        onFocus={() => (visit.current = {})}
        onInput={({ currentTarget }) => to.change(currentTarget.value.toWellFormed(), visit.current)}
        {...attributes}
      />
    </label>
  );
}

/** `choices` has the words for each value. */
export function Select({
  id,
  to,
  children,
  choices,
  class: kind,
}: Props<string> & { choices: Record<string, string> }): VNode {
  return (
    <label class={kind}>
      {children}{" "}
      <select
        id={id}
        name={to.name}
        value={to.value}
        aria-invalid={to.isRefused}
        onChange={({ currentTarget }) => to.change(currentTarget.value)}
      >
        {Object.entries(choices).map(([value, words]) => (
          <option value={value}>{words}</option>
        ))}
      </select>
    </label>
  );
}

/** With the class `toggle`, it looks like a button. */
export function Check({ id, to, children, class: kind = "check", title }: Props<boolean>): VNode {
  return (
    <label class={kind} title={title}>
      <input
        type="checkbox"
        id={id}
        name={to.name}
        checked={to.value}
        aria-invalid={to.isRefused}
        onChange={({ currentTarget }) => to.change(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

/** Radio buttons that look like one row of buttons. */
export function Segments({ to, children, choices }: Props<string> & { choices: Record<string, string> }): VNode {
  return (
    <fieldset class="segments">
      <legend class="unseen">{children}</legend>
      {Object.entries(choices).map(([value, words]) => (
        <label class="toggle">
          <input
            type="radio"
            name={to.name}
            value={value}
            checked={to.value === value}
            onChange={() => to.change(value)}
          />
          <span>{words}</span>
        </label>
      ))}
    </fieldset>
  );
}
