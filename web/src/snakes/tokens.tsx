// The players' tokens on the board. One is moved by dragging it, or by picking it and then a square.

import { computed, effect, signal } from "@preact/signals";
import type { VNode } from "preact";

import { Check } from "../parts/fields.tsx";
import { analysis, store } from "./model.ts";

/** A press that moves less than this, in pixels, is a tap. */
const TAP_REACH = 6;
/** The tokens that share a square stand so many to a row. */
const TOKENS_A_ROW = 2;

/** The seat, from 0, whose token goes to the next square that is picked. */
export const pickedToken = signal<number>();
/** Where the token in hand was pressed, and whether it has since been dragged. */
let held: { x: number; y: number; hasMoved: boolean } | undefined;

/** A token moves at once, while its figures are still being worked out. */
const squares = computed((): number[] => {
  const { at } = store.typed;
  const settled = analysis.last.seating?.at ?? [];
  if (!at.trim()) return [];
  return /^\d+(, \d+)*$/.test(at) && at.split(", ").length === settled.length ? at.split(", ").map(Number) : settled;
});
effect(() => {
  if (squares.value.length === 0) pickedToken.value = undefined;
});

/** A token that is put on a snake or a ladder takes it. */
export function moveToken(seat: number, square: number): void {
  const { jumps = [], settings } = analysis.last.board ?? {};
  const end = square === Number(settings?.start) ? square : (new Map(jumps).get(square) ?? square);
  pickedToken.value = undefined;
  store.set({ at: squares.value.with(seat, end).join(", ") });
}

export function TokensSwitch(): VNode {
  const change = (isOn: boolean): void => {
    const { board, seating } = analysis.last;
    const count = Math.max(seating?.players ?? 0, 2);
    const at = Array<string>(count).fill(board?.settings.start ?? "0");
    store.set(isOn ? { at: at.join(", "), players: String(count) } : { at: "" });
  };
  return (
    <Check id="show-tokens" to={{ name: "tokens", value: store.typed.at !== "", change }} title="Who is winning now?">
      Tokens
    </Check>
  );
}

/** `rows` are the squares as drawn. A token that is on none of them is off the board, below square 1. */
export function Tokens({ rows }: { rows: (number | null)[][] }): VNode {
  const columns = rows[0]?.length ?? 1;
  const drawn = rows.flat();
  const tokens = squares.value.map((square, seat, all) => {
    const index = drawn.indexOf(square);
    const place = all.slice(0, seat).filter((other) => other === square).length;
    const [x, y] =
      index < 0
        ? [1 + 0.55 * place, rows.length]
        : [(index % columns) + 0.46 * (place % TOKENS_A_ROW), Math.floor(index / columns) + 0.44];
    const lift = index < 0 ? 0 : 0.44 * (Math.floor(place / TOKENS_A_ROW) % 2);
    return (
      <button
        key={seat}
        type="button"
        class="token"
        style={{ "--x": x, "--y": y - lift, "--seat": seat }}
        aria-label={`Token ${seat + 1}, ${square ? `on square ${square}` : "off the board"}`}
        aria-pressed={pickedToken.value === seat}
        onPointerDown={takeUp}
        onPointerMove={follow}
        onPointerUp={(event) => drop(event, seat, drawn)}
        onPointerCancel={putDown}
        onClick={({ detail }) => detail === 0 && pick(seat)}
      >
        {seat + 1}
      </button>
    );
  });
  return <div id="tokens">{tokens}</div>;
}

function pick(seat: number): void {
  pickedToken.value = pickedToken.value === seat ? undefined : seat;
}

function takeUp({ currentTarget, pointerId, button, clientX, clientY }: PointerEvent): void {
  if (button !== 0) return;
  (currentTarget as HTMLElement).setPointerCapture(pointerId);
  held = { x: clientX, y: clientY, hasMoved: false };
}

/** The token is moved directly, since drawing waits for a press to end. */
function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
  if (!held) return;
  held.hasMoved ||= Math.hypot(clientX - held.x, clientY - held.y) > TAP_REACH;
  if (held.hasMoved) (currentTarget as HTMLElement).style.translate = `${clientX - held.x}px ${clientY - held.y}px`;
}

function putDown({ currentTarget }: PointerEvent): void {
  held = undefined;
  (currentTarget as HTMLElement).style.translate = "";
}

/** On the board but on no square, the token goes back to the start. */
function drop(event: PointerEvent, seat: number, drawn: (number | null)[]): void {
  if (!held) return;
  const { hasMoved } = held;
  putDown(event);
  if (!hasMoved) {
    pick(seat);
    return;
  }
  const under = document.elementsFromPoint(event.clientX, event.clientY);
  const cell = under.find((element): element is HTMLElement => element.role === "gridcell");
  const square = drawn[Number(cell?.dataset.index)] ?? Number(analysis.last.board?.settings.start);
  if (under.some(({ id }) => id === "board")) moveToken(seat, square);
}
