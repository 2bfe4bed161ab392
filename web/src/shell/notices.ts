// What the page has to say beside any tab's answers.

import { signal } from "@preact/signals";

const SHORTEST_MS = 2500;
const MS_A_CHARACTER = 45;

/** A passing remark at the foot of the screen. */
export const notice = signal("");
/** Why a file or a link did not open as it should. It stays until it is closed, or another opens. */
export const complaint = signal("");

let timer: number | undefined;

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = ""), SHORTEST_MS + text.length * MS_A_CHARACTER);
}
