// The board on screen: the engine's picture, under a grid of squares that take the edits.

import { button, element, find } from "../dom.ts";
import type { Board, BoardEdit } from "../engine/requests/boards.ts";
import type { LengthStats } from "../engine/requests/lengths.ts";
import { Grid, addMark } from "../grid.ts";
import { decimal } from "../words.ts";
import { mountSvg } from "./picture.ts";

const HELP = matchMedia("(pointer: coarse)").matches
  ? "Tap two squares to add a snake or ladder. Tap an end to move or remove it."
  : "Drag between two squares, or pick one and then the other, to add a snake or ladder. Drag an end to move it.";

export class Drawing {
  private readonly grid = new Grid(element("#squares"), false);
  private squares: (number | null)[] = [];
  private shown: [Board, LengthStats | undefined] | undefined;
  /** The square that an edit starts from. */
  private picked: number | undefined;

  constructor(private readonly edit: (edit: BoardEdit) => void) {
    this.listenForDrags();
    this.grid.on("click", (index) => this.pick(this.squares[index] ?? undefined));
    this.grid.on("keydown", (index, { key }) => {
      const square = this.squares[index];
      if (key === "Escape") this.hold(undefined);
      else if ((key === "Delete" || key === "Backspace") && square) this.apply({ remove: square });
    });
    button("#remove-jump").addEventListener("click", () => {
      this.focus();
      if (this.picked) this.apply({ remove: this.picked });
    });
  }

  showPicture(svg: string): void {
    const { width, height } = mountSvg(element("#picture"), svg).viewBox.baseVal;
    element("#board").style.setProperty("--shape", String(width / height));
  }

  show(board: Board, lengthStats?: LengthStats): void {
    this.shown = [board, lengthStats];
    this.squares = board.rows?.flat() ?? [];

    const looks = new Map(
      this.squares.map((square) => [
        square,
        { kind: square ? "" : "gap", label: square ? `Square ${square}` : "No square" },
      ]),
    );
    const mark = (square: number | undefined, kind: string, label: string): void =>
      addMark(looks.get(square ?? 0), kind, label);
    for (const [from, to] of board.jumps) mark(from, "end", `${to > from ? "ladder" : "snake"} to ${to}`);
    for (const [from, to] of board.jumps) mark(to, "end", `end of the ${to > from ? "ladder" : "snake"} from ${from}`);
    board.route.forEach(({ land }, step) => mark(land, "", `roll ${step + 1} of the quickest route`));
    for (const { square, visits } of lengthStats?.detail?.squares ?? [])
      if (visits) mark(square, "", `${decimal(visits)} visits a game`);
    for (const trap of lengthStats?.traps ?? []) mark(trap, "trap", "no token finishes from here");
    mark(this.picked, "picked", "picked");
    this.grid.show(
      board.rows?.[0]?.length ?? 1,
      this.squares.flatMap((square) => looks.get(square) ?? []),
    );

    const isEnd = board.jumps.some((jump) => this.picked && jump.includes(this.picked));
    const next = isEnd ? "Pick where it moves to" : "Pick the square that it leads to";
    element("#board-help").textContent = this.picked ? `Square ${this.picked} is picked. ${next}.` : HELP;
    button("#remove-jump").hidden = !isEnd;
    element("#board").hidden = element("#board-help").hidden = !board.rows;
    element("#board").style.setProperty("--columns", String(board.rows?.[0]?.length ?? 1));
    element("#board-too-large").hidden = board.rows !== null;
  }

  focus(): void {
    this.grid.focus();
  }

  letGo(): void {
    this.picked = undefined;
  }

  private pick(square: number | undefined): void {
    if (square && this.picked && square !== this.picked) this.apply({ drag: { from: this.picked, to: square } });
    else this.hold(square === this.picked ? undefined : square);
  }

  private hold(square: number | undefined): void {
    this.picked = square;
    if (this.shown) this.show(...this.shown);
  }

  private apply(edit: BoardEdit): void {
    this.hold(undefined);
    this.edit(edit);
  }

  private listenForDrags(): void {
    const line = find(SVGLineElement, "#drag line");
    let origin: number | undefined;
    const stretch = (end: string, { clientX, clientY }: PointerEvent): void => {
      const { left, top } = element("#board").getBoundingClientRect();
      line.setAttribute(`x${end}`, String(clientX - left));
      line.setAttribute(`y${end}`, String(clientY - top));
    };
    const release = (): void => {
      origin = undefined;
      line.classList.remove("is-stretched");
    };
    this.grid.on("pointerdown", (index, event) => {
      // A finger must be free to scroll, so it edits by tapping.
      if (event.button !== 0 || event.pointerType !== "mouse") return;
      origin = this.squares[index] ?? undefined;
      stretch("1", event);
    });
    addEventListener("pointermove", (event) => {
      if (!origin) return;
      stretch("2", event);
      line.classList.add("is-stretched");
    });
    addEventListener("pointerup", (event) => {
      const target = this.squares[this.grid.indexOf(event.target) ?? -1];
      if (origin && target && target !== origin) this.apply({ drag: { from: origin, to: target } });
      release();
    });
    addEventListener("pointercancel", release);
  }
}
