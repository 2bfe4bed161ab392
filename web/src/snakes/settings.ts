// The form for a board's size, title and rules.

import { fill, input, select } from "../dom.ts";
import type { Board } from "../engine/requests/boards.ts";
import type { Settings } from "../engine/requests/settings.ts";

export function readSettings(): Settings {
  return {
    title: input("#title").value.toWellFormed(),
    squares: input("#square-count").value,
    columns: input("#columns").value,
    start: input("#start").value,
    die: input("#die").value,
    overshoot: select("#overshoot").value,
    chain: input("#chain").checked,
    rollAgain: input("#roll-again").checked,
    enterOn: input("#enter-on").value,
  };
}

export function showSettings({ title, squares, columns, rules }: Board): void {
  fill(input("#title"), title);
  fill(input("#square-count"), squares);
  fill(input("#columns"), columns);
  fill(input("#start"), rules.start);
  fill(input("#die"), rules.die);
  fill(input("#enter-on"), rules.enterOn);
  select("#overshoot").value = rules.overshoot;
  input("#chain").checked = rules.chain;
  input("#roll-again").checked = rules.rollAgain;
}
