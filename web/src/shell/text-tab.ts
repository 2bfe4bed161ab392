// A tab whose state holds an input as text, with a form that rewrites it.

import { showFields } from "../state/fields.ts";
import { type Input, editedTo } from "../state/input.ts";
import type { Link } from "./address.ts";
import { Tab } from "./tab.ts";

export abstract class TextTab<State extends Input> extends Tab<State> {
  protected abstract readonly place: Link["place"];
  protected abstract readonly form: HTMLElement;
  private valuesInText: object = {};

  link(): Link {
    return { place: this.place, settings: this.settings(), text: this.store.state.text };
  }

  follow(link: Link): void {
    void this.store.update(({ text }) => ({
      ...this.settingsIn(link),
      ...(link.text && link.text !== text ? { ...editedTo(link.text), picture: null } : {}),
    }));
  }

  /** Fills the form with what was typed there, and otherwise with what the text was last read to say. */
  protected showDraft(valuesInText = this.valuesInText): void {
    this.valuesInText = valuesInText;
    if (this.store.isSettled) showFields(this.form, { ...valuesInText, ...this.store.state.draft?.typed });
  }
}
