// A passing remark at the foot of the screen.

import { element } from "../dom.ts";

const SHORTEST_MS = 2500;
const MS_A_CHARACTER = 45;
let timer: number | undefined;

export function notify(text: string): void {
  const notice = element("#notice");
  notice.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), SHORTEST_MS + text.length * MS_A_CHARACTER);
}
