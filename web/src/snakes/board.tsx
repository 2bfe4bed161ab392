// The board on screen: the library's picture, under a grid of squares that take the edits.

import { computed, effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Board, BoardEdit } from "../engine/requests/boards.ts";
import type { LengthStats } from "../engine/requests/lengths.ts";
import { Button } from "../parts/button.tsx";
import { reveal } from "../parts/dock.tsx";
import { Check, bound } from "../parts/fields.tsx";
import { type Grid, type Look, addMark } from "../parts/grid.ts";
import { Svg, extentOf } from "../parts/svg.tsx";
import { useGrid } from "../parts/use-grid.ts";
import { decimal } from "../words.ts";
import { analysis, edit, picture, store } from "./model.ts";
import { Tokens, TokensSwitch, moveToken, pickedToken } from "./tokens.tsx";

type Squares = (number | null)[];

/** The square that an edit starts from. */
const picked = signal<number>();
/** The line of a drag, in pixels from the board's corner. */
const dragged = signal<Record<"x1" | "y1" | "x2" | "y2", number>>();
// A pick is let go when the squares or the jumps change under it.
const plan = computed(() => JSON.stringify([analysis.last.board?.settings.squares, analysis.last.board?.jumps]));
effect(() => {
  if (plan.value) picked.value = undefined;
});

export function BoardCard(): VNode {
  const { board, stats } = analysis.outcome;
  const rows = (board ?? analysis.last.board)?.rows;
  const svg = picture.last.svg;
  const { width, height } = extentOf(svg ?? "");
  const isGhost = !board || !picture.outcome.svg;
  return (
    <div class="card stage">
      <div class="bar">
        <h2 id="board-title" dir="auto">
          {board?.title ?? "Board"}
        </h2>
        <Check id="show-route" to={bound(store, "route")}>
          Route
        </Check>
        <Check id="show-heat" to={bound(store, "visits")}>
          Visits
        </Check>
        <TokensSwitch />
      </div>
      <div class={isGhost && rows ? "surface is-ghost" : "surface"} inert={analysis.outcome.fault && !board}>
        {rows && (
          <div id="board" style={{ "--shape": width / height, "--columns": rows[0]?.length }}>
            {svg && <Svg id="picture" aria-hidden="true" source={svg} />}
            <SquaresGrid rows={rows} looks={looksOf(rows.flat(), board, stats)} />
            <DragLine />
            <Tokens rows={rows} />
          </div>
        )}
        {board?.rows === null && (
          <p id="board-too-large" class="placeholder">
            Boards of over 2,500 squares are not drawn.
          </p>
        )}
      </div>
      <p id="board-help" class="quiet help" hidden={!rows}>
        {store.state.at && "Drag each token to its square, or pick it and then the square. Token 1 moves next. "}
        <span class="by-touch">Tap two squares to add a snake or ladder. Tap an end to move or remove it.</span>
        <span class="by-mouse">
          Drag between two squares, or pick one and then the other, to add a snake or ladder. Drag an end to move it.
        </span>
      </p>
    </div>
  );
}

/** What to do with the square that is picked. */
export function Picked(): VNode {
  const square = picked.value;
  const isEnd = analysis.outcome.board?.jumps.some((jump) => square && jump.includes(square));
  return (
    <p id="picked" class="advice" role="status">
      {pickedToken.value !== undefined && `Token ${pickedToken.value + 1} is picked. Pick the square that it is on. `}
      {square &&
        `Square ${square} is picked. ${isEnd ? "Pick where it moves to" : "Pick the square that it leads to"}. `}
      {square && isEnd && (
        <Button id="remove-jump" onClick={() => apply({ remove: square })}>
          Remove it
        </Button>
      )}
    </p>
  );
}

function SquaresGrid({ rows, looks }: { rows: Squares[]; looks: Look[] }): VNode {
  const { element, grid } = useGrid({
    hasRulers: false,
    columns: rows[0]?.length ?? 1,
    looks,
    props: rows.flat(),
    listen,
  });
  const square = picked.value;
  useLayoutEffect(() => reveal(() => [square ? grid.current?.cell(rows.flat().indexOf(square)) : null]), [square]);
  return <div ref={element} id="squares" role="grid" aria-label="Squares" aria-describedby="board-help" />;
}

function DragLine(): VNode {
  return (
    <svg id="drag" aria-hidden="true">
      {dragged.value && <line {...dragged.value} />}
    </svg>
  );
}

function looksOf(squares: Squares, board: Board | undefined, stats: LengthStats | undefined): Look[] {
  const looks = new Map(
    squares.map((square) => [square, { kind: square ? "" : "gap", label: square ? `Square ${square}` : "No square" }]),
  );
  const mark = (square: number | undefined, kind: string, label: string): void =>
    addMark(looks.get(square ?? 0), kind, label);
  const jumps = board?.jumps ?? [];
  for (const [from, to] of jumps) mark(from, "end", `${to > from ? "ladder" : "snake"} to ${to}`);
  for (const [from, to] of jumps) mark(to, "end", `end of the ${to > from ? "ladder" : "snake"} from ${from}`);
  board?.route.forEach(({ land }, step) => mark(land, "", `roll ${step + 1} of the quickest route`));
  for (const { square, visits } of stats?.detail?.squares ?? [])
    if (visits) mark(square, "", `${decimal(visits)} visits a game`);
  for (const square of board?.miss ?? []) mark(square, "", "miss a turn");
  for (const trap of stats?.traps ?? []) mark(trap, "trap", "no token finishes from here");
  mark(picked.value, "picked", "picked");
  return squares.flatMap((square) => looks.get(square) ?? []);
}

function apply(change: BoardEdit): void {
  picked.value = undefined;
  edit(change);
}

function listen(grid: Grid, squares: () => Squares, signal: AbortSignal): void {
  const squareAt = (index: number | undefined): number | undefined => squares()[index ?? -1] ?? undefined;
  const pointOf = ({ clientX, clientY }: PointerEvent): [number, number] => {
    const { left, top } = grid.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  let origin: { square: number; point: [number, number] } | undefined;
  const release = (): void => {
    origin = undefined;
    dragged.value = undefined;
  };

  grid.on("click", (index) => {
    const square = squareAt(index);
    const from = picked.value;
    if (square && pickedToken.value !== undefined) moveToken(pickedToken.value, square);
    else if (square && from && square !== from) apply({ drag: { from, to: square } });
    else picked.value = square === from ? undefined : square;
  });
  grid.on("keydown", (index, { key }) => {
    const square = squareAt(index);
    if ((key === "Delete" || key === "Backspace") && square) apply({ remove: square });
  });
  grid.on("pointerdown", (index, event) => {
    const square = squareAt(index);
    // A finger must be free to scroll, so it edits by tapping.
    if (square && event.button === 0 && event.pointerType === "mouse") origin = { square, point: pointOf(event) };
  });
  const stretch = (event: PointerEvent): void => {
    const [x2, y2] = pointOf(event);
    if (origin) dragged.value = { x1: origin.point[0], y1: origin.point[1], x2, y2 };
  };
  const drop = ({ target }: PointerEvent): void => {
    const to = squareAt(grid.indexOf(target));
    if (origin && to && to !== origin.square) apply({ drag: { from: origin.square, to } });
    release();
  };
  const letGo = ({ key }: KeyboardEvent): void => {
    if (key !== "Escape") return;
    picked.value = pickedToken.value = undefined;
    release();
  };
  addEventListener("pointermove", stretch, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", release, { signal });
  addEventListener("keydown", letGo, { signal });
}
