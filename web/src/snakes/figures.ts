// A board's figures: the route, the length of a game, the seats, the traps and the jumps.

import { element, make } from "../dom.ts";
import type { Board, Study } from "../engine/requests/boards.ts";
import { counted, decimal, grouped, scientific, sentence } from "../words.ts";
import { showChart } from "./chart.ts";

const MOST_NAMED_TRAPS = 40;

export function showRoute({ rolls, route, blocked }: Board): void {
  element("#fewest-rolls").textContent = rolls === null ? "None" : grouped(rolls);
  const steps = route.map(({ roll, land, to }) =>
    make(
      "li",
      {},
      make("b", { "aria-label": `roll ${roll}`, role: "img" }, String(roll)),
      land === to ? ` to ${land}` : ` to ${land}, ${to > land ? "up" : "down"} to ${to}`,
    ),
  );
  if (rolls && rolls > route.length) steps.push(make("li", {}, `and ${grouped(rolls - route.length)} more`));
  element("#route").replaceChildren(...(blocked ? [make("li", {}, sentence(blocked))] : steps));
}

/** With no study, the figures of the last one are taken down. */
export function showStudy(study: Study | undefined, removeJump: (from: number) => void): void {
  const turn = (value: number | null | undefined): string => (typeof value === "number" ? grouped(value) : "–");
  const log10 = study?.meanLog10 ?? 0;
  element("#mean").replaceChildren(...(log10 < 7 ? [decimal(study?.mean ?? null)] : scientific(log10)));
  element("#median").textContent = turn(study?.median);
  showChart(study?.bars ?? [], study?.median ?? null);

  const ninth = study?.quantiles.find(([chance]) => chance === 0.9)?.[1];
  const remarks = [
    ninth ? `Nine games in ten end by turn ${grouped(ninth)}.` : "",
    study?.sd ? `The standard deviation is ${decimal(study.sd)} turns.` : "",
    ...(study?.notes.map(({ message }) => sentence(message)) ?? []),
  ];
  element("#spread").textContent = remarks.join(" ").trim();
  element("#traps").textContent = study?.trapCount ? describeTraps(study) : "";

  const best = Math.max(...(study?.seats.map(([chance]) => chance) ?? []), Number.MIN_VALUE);
  const seat = ([chance, percent]: Study["seats"][number], index: number): HTMLElement =>
    make("li", {}, `Seat ${index + 1} `, make("i", { style: `--share:${chance / best}` }), make("b", {}, percent));
  element("#seats").replaceChildren(...(study?.seats.map(seat) ?? []));

  const rows = study?.detail?.jumps.map(({ from, to, uses, meanChange: change }) => {
    const name = `${to > from ? "Ladder" : "Snake"} ${from} → ${to}`;
    const remove = make("button", { type: "button", class: "small", "aria-label": `Remove ${name}` }, "✕");
    remove.addEventListener("click", () => {
      // The rows are made afresh, and would take the focus with them.
      element("#jumps summary").focus();
      removeJump(from);
    });
    const cells = [decimal(uses), `${change && change > 0 ? "+" : ""}${decimal(change)}`, remove];
    return make("tr", {}, make("th", { scope: "row" }, name), ...cells.map((cell) => make("td", {}, cell)));
  });
  element("#jumps tbody").replaceChildren(...(rows ?? []));
  element("#jumps").hidden = !rows?.length;
}

function describeTraps({ traps, trapCount, finishes }: Study): string {
  const names =
    traps
      .slice(0, MOST_NAMED_TRAPS)
      .map((trap) => trap || "the start")
      .join(", ") + (trapCount > MOST_NAMED_TRAPS ? " and more" : "");
  return `${counted(trapCount, "trap")}: no token finishes from ${names}. The game ends with a chance of ${finishes}.`;
}
