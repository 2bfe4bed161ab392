// The part of a state that holds a board or a position as text, and the fields that rewrite that text.

import { refusal } from "../engine/client.ts";
import type { Drafted, Values } from "../engine/requests/drafts.ts";
import type { Source } from "../engine/requests/source.ts";
import type { Picture } from "./picture.ts";
import type { Store } from "./store.ts";

/**
 * What has been typed in such fields since the text last changed in another way. It is always applied
 * to the text from before, so a size that is made smaller and then larger again loses nothing.
 */
export interface Draft extends Omit<Drafted, "text"> {
  base: string;
  typed: Values;
}

export interface Input extends Source {
  /** The legend or format for a text that can be read in two ways. */
  meaning: string;
  draft: Draft | null;
  /** The screenshot that the text was read from. */
  picture: Picture | null;
}

export type Rewrite = (source: Source, typed: Values) => Promise<Drafted>;

export const sourceOf = ({ text, index }: Source): Source => ({ text, index });
export const editedTo = (text: string): Pick<Input, "text" | "draft"> => ({ text, draft: null });

export function replacedBy(text: string, picture: Picture | null = null): Omit<Input, "meaning"> {
  return { text, draft: null, index: 0, picture };
}

/** For an action that must not go ahead on an older value than the one in a field. */
export function wholeSource(input: Input): Source {
  if (input.draft?.problem) throw refusal(input.draft.problem);
  return sourceOf(input);
}

/** Puts what was typed in one field into the text. */
export function redraft(store: Store<Input>, rewrite: Rewrite, change: Values, group: unknown): void {
  const changed = ({ text, draft }: Input): Draft => {
    // The latest field comes last, so that it is the one to be refused in a conflict.
    const earlier = Object.entries(draft?.typed ?? {}).filter(([name]) => !(name in change));
    return { base: text, problem: null, leftOut: null, ...draft, typed: { ...Object.fromEntries(earlier), ...change } };
  };
  const rewritten = async (input: Input): Promise<Partial<Input>> => {
    const { base, typed } = changed(input);
    const { text, ...remarks } = await rewrite({ text: base, index: input.index }, typed);
    return { text, draft: { base, typed, ...remarks } };
  };
  void store.update(rewritten, { group, typed: { draft: changed(store.typed) } });
}
