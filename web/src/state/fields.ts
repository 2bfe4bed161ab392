// Fields that are tied to a state by their `name`. Every keystroke is a change, so nothing waits for Enter.

import type { Store } from "./store.ts";

export type Values = Partial<Record<string, string | boolean>>;

type Field = HTMLInputElement | HTMLSelectElement;

/** Calls `change` on each input. What is typed during one visit to a field has one `group`. */
export function onFields(
  root: HTMLElement,
  change: (name: string, value: string | boolean, group: unknown) => void,
): void {
  let visit = {};
  root.addEventListener("focusin", () => (visit = {}));
  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    const value = target.type === "checkbox" ? target.checked : target.value.toWellFormed();
    change(target.name, value, target.type === "text" ? visit : undefined);
  });
}

/** Fills the fields that `values` names. */
export function showFields(root: HTMLElement, values: object): void {
  for (const field of root.querySelectorAll<Field>("input[name], select[name]")) {
    const value = (values as Values)[field.name];
    if (value === undefined) continue;
    if (field.type === "checkbox") field.checked = value === true;
    else if (field.type === "radio") field.checked = value === field.value;
    else if (field.value !== value) field.value = String(value);
  }
}

/** Ties each field that is named after a key of the state to that key. */
export function bindFields<State extends object>(root: HTMLElement, store: Store<State>): void {
  onFields(root, (name, value, group) => {
    if (name in store.initial) store.set({ [name]: value } as Partial<State>, group);
  });
}
