// A board's figures: the route, the length of a game or a race, the seats, the traps and the jumps.

import { element, make } from "../dom.ts";
import type { Board } from "../engine/requests/boards.ts";
import type { Designed, LengthStats } from "../engine/requests/lengths.ts";
import { counted, decimal, grouped, say, scientific, sentence } from "../words.ts";
import { mountSvg } from "./picture.ts";

const MOST_NAMED_TRAPS = 12;

export function showRoute(board: Board | undefined): void {
  const { rolls, route = [], blocked } = board ?? {};
  element("#fewest-rolls").textContent = rolls === undefined ? "–" : rolls === null ? "None" : grouped(rolls);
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

/** With no stats, the last figures are taken down. */
export function showLengthStats(lengthStats: LengthStats | undefined, removeJump: (from: number) => void): void {
  showHeadlines(lengthStats);
  say(element("#players-problem"), lengthStats?.problem);
  element("#spread").textContent = lengthStats ? describeLength(lengthStats) : "";
  element("#traps").textContent = lengthStats?.trapCount ? describeTraps(lengthStats) : "";
  element("#chart").hidden = !lengthStats?.chart;
  if (lengthStats?.chart) mountSvg(element("#chart"), lengthStats.chart);
  showSeats(lengthStats?.seats ?? []);
  showJumps(lengthStats?.detail?.jumps ?? [], removeJump);
}

export function describeDesign({ isOnTarget, mean, minutes, seed }: Designed): string {
  const verdict = isOnTarget ? "Made a board" : "That length is out of reach. This is the nearest board found,";
  const length = minutes === null ? `${decimal(mean)} turns` : `${minutes.toFixed(1)} minutes`;
  return `${verdict} with a mean of ${length}, from seed ${seed}.`;
}

function showHeadlines(lengthStats: LengthStats | undefined): void {
  if (lengthStats) element("#snakes-view").classList.toggle("is-race", lengthStats.players > 1);
  const log10 = lengthStats?.meanLog10 ?? 0;
  element("#mean").replaceChildren(...(log10 < 7 ? [decimal(lengthStats?.mean ?? null)] : scientific(log10)));
  element("#median").textContent = typeof lengthStats?.median === "number" ? grouped(lengthStats.median) : "–";
  element("#minutes").textContent = tenths(lengthStats?.minutes ?? null);
  element("#rounds").textContent = decimal(lengthStats?.race?.mean ?? null);
}

function tenths(value: number | null): string {
  return value !== null && value < 1e6 ? value.toFixed(1) : decimal(value);
}

function describeLength({ players, race, quantiles, mean, sd, minutes, notes }: LengthStats): string {
  const turnOf = (chance: number, among = quantiles): number | null | undefined =>
    among.find(([each]) => each === chance)?.[1];
  const remarks = [];
  if (players > 1) {
    const [half, most] = [race?.median, turnOf(0.9, race?.quantiles ?? [])];
    if (half) remarks.push(`With ${players} players, half of all games are won by round ${grouped(half)}.`);
    if (most) remarks.push(`Nine in ten are won by round ${grouped(most)}.`);
    if (mean !== null) remarks.push(`One token alone takes ${decimal(mean)} turns on average.`);
  } else {
    const most = turnOf(0.9);
    if (most) remarks.push(`For one token, nine games in ten end by turn ${grouped(most)}.`);
    if (sd) remarks.push(`The standard deviation is ${decimal(sd)} turns.`);
    if (minutes !== null) remarks.push(`A game takes ${tenths(minutes)} minutes on average.`);
  }
  return [...remarks, ...notes.map(({ message }) => sentence(message))].join(" ");
}

function describeTraps({ traps, trapCount, finishes }: LengthStats): string {
  const names = traps.slice(0, MOST_NAMED_TRAPS).map((trap) => trap || "the start");
  const more = trapCount > MOST_NAMED_TRAPS ? ` or ${counted(trapCount - MOST_NAMED_TRAPS, "more square")}` : "";
  return `No token finishes from ${names.join(", ")}${more}. One token finishes with a chance of ${finishes}.`;
}

function showSeats(seats: LengthStats["seats"]): void {
  const best = Math.max(...seats.map(([chance]) => chance), Number.MIN_VALUE);
  const seat = ([chance, percent]: LengthStats["seats"][number], index: number): HTMLElement =>
    make("li", {}, `Seat ${index + 1} `, make("i", { style: `--share:${chance / best}` }), make("b", {}, percent));
  element("#seats").replaceChildren(...seats.map(seat));
  element("#winners").hidden = seats.length === 0;
}

function showJumps(jumps: NonNullable<LengthStats["detail"]>["jumps"], removeJump: (from: number) => void): void {
  const rows = jumps.map(({ from, to, uses, meanChange: change }) => {
    const name = `${to > from ? "Ladder" : "Snake"} ${from} → ${to}`;
    const remove = make("button", { type: "button", class: "small", "aria-label": `Remove ${name}` }, "✕");
    remove.addEventListener("click", () => {
      // The rows are made afresh, and would take the focus with them.
      element("#jumps summary").focus({ preventScroll: true });
      removeJump(from);
    });
    const cells = [decimal(uses), `${change && change > 0 ? "+" : ""}${decimal(change)}`, remove];
    return make("tr", {}, make("th", { scope: "row" }, name), ...cells.map((cell) => make("td", {}, cell)));
  });
  element("#jumps tbody").replaceChildren(...rows);
}
