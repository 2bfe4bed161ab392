// The part of a state that holds a board or a position as text, and the fields that rewrite that text.

import { Fault } from "../engine/client.ts";
import type { Rewritten, Source } from "../engine/requests/source.ts";
import { type Values, onFields } from "./fields.ts";
import type { Picture } from "./picture.ts";
import type { Store } from "./store.ts";

/**
 * What has been typed in such fields since the text last changed in another way. It is always applied
 * to the text from before, so a size that is made smaller and then larger again loses nothing.
 */
export interface Draft {
  base: string;
  typed: Values;
  /** Why it is not all in force. */
  problem: string | null;
  /** What no longer fits. */
  leftOut: string | null;
}

export interface Input extends Source {
  /** The legend or format for a text that can be read in two ways. */
  meaning: string;
  draft: Draft | null;
  /** The screenshot that the text was read from. */
  picture: Picture | null;
}

export const sourceOf = ({ text, index }: Source): Source => ({ text, index });
export const editedTo = (text: string): Pick<Input, "text" | "draft"> => ({ text, draft: null });

export function replacedBy(text: string, picture: Picture | null = null): Omit<Input, "meaning"> {
  return { text, draft: null, index: 0, picture };
}

/** For an action that must not go ahead on an older value than the one in a field. */
export function wholeSource(input: Input): Source {
  if (input.draft?.problem) throw new Fault({ kind: "input", message: input.draft.problem });
  return sourceOf(input);
}

/** Makes each field of `form` rewrite the text. */
export function bindDraft<State extends Input>(
  form: HTMLElement,
  store: Store<State>,
  rewrite: (source: Source, typed: Values) => Promise<Rewritten>,
): void {
  const redraft = async ({ text, index, draft }: Input, name: string, typed: Values): Promise<Partial<Input>> => {
    const base = { text: draft?.base ?? text, index };
    const inForce = ({ text, leftOut }: Rewritten, problem: string | null): Partial<Input> => ({
      text,
      draft: { base: base.text, typed, problem, leftOut },
    });
    try {
      return inForce(await rewrite(base, typed), null);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      // Otherwise the “2” that was typed on the way to “2d” would stay in force.
      const others = await rewrite(base, { ...typed, [name]: undefined }).catch(() => undefined);
      return inForce(others ?? { text, leftOut: draft?.leftOut ?? null }, error.message);
    }
  };
  onFields(form, (name, value, group) => {
    const change = (state: State): Promise<Partial<State>> =>
      redraft(state, name, { ...state.draft?.typed, [name]: value }) as Promise<Partial<State>>;
    void store.update(change, group);
  });
}
