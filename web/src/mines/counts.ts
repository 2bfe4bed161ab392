// A position's figures: the number of layouts, and what its odds settle.

import { download, element, make } from "../dom.ts";
import type { Answer } from "../engine/requests/index.ts";
import type { Odds } from "../engine/requests/positions.ts";
import { counted, grouped, named, scientific } from "../words.ts";

/** A count of more digits than this is rounded in the headline, and given in full below it. */
const HEADLINE_DIGITS = 9;
const MOST_SHOWN_DIGITS = 20_000;

export function showOdds(odds: Odds | undefined): void {
  const figures = { "#safe-cells": odds?.safe, "#mined-cells": odds?.mined, "#wrong-flags": odds?.wrongFlags };
  for (const [selector, count] of Object.entries(figures))
    element(selector).textContent = count === undefined ? "–" : grouped(count);
  element("#lowest-odds").textContent = odds?.safest ? `${odds.safest[1]} at ${named(odds.safest[0])}` : "–";
  if (!odds) return;
  element("#no-total").textContent = condition(odds);
}

/** What the odds mean, where there is no total. */
function condition({ hasChances, density }: Odds): string {
  if (density) return `With no mine total, the odds take each cell to hold a mine with a chance of ${density}.`;
  if (hasChances) return "With no mine total, layouts with any number of mines count alike.";
  return "With no mine total, only the certain cells are marked. For odds, put a line such as “Density: 20%” above the text.";
}

/** Puts a sign in the count's place. */
export function showNoCount(sign: string): void {
  element("#layouts").textContent = sign;
  for (const selector of ["#all-digits", "#residue"]) element(selector).replaceChildren();
}

export function showCount(count: Answer<"count">): void {
  if (!count) {
    showNoCount("–");
    return;
  }
  const { exact, residue } = count;
  element("#residue").textContent = residue === null ? "" : `Modulo 1,000,000,007: ${residue}`;
  if (exact.length <= HEADLINE_DIGITS) {
    element("#layouts").textContent = grouped(BigInt(exact));
    element("#all-digits").replaceChildren();
    return;
  }
  const leading = Number(`${exact.charAt(0)}.${exact.slice(1, 8)}`);
  element("#layouts").replaceChildren(...scientific(Math.log10(leading) + exact.length - 1));
  const save = make("button", { type: "button" }, `Download all ${counted(exact.length, "digit")}`);
  save.addEventListener("click", () => download("count.txt", "text/plain", `${exact}\n`));
  const digits = make(
    "p",
    { class: "digits", tabindex: "0" },
    "Exactly ",
    make("span", { id: "exact-count" }, exact),
    " ways",
  );
  element("#all-digits").replaceChildren(exact.length > MOST_SHOWN_DIGITS ? save : digits);
}
