// A position on screen. Every mark is a shape and a label as well as a colour.

import type { mines } from "boardmath/slim";

import type { Odds, Risk } from "../engine/requests/positions.ts";
import type { Field, Hint, Table } from "../engine/requests/shown.ts";
import { Grid, type Look, addMark } from "../grid.ts";
import { measureDock } from "../shell/dock.ts";
import { named } from "../words.ts";
import type { Finding, Scene } from "./scenes.ts";

/** Odds that come sooner than this are shown together with the tiles, so that nothing flickers. */
export const TILES_ALONE_MS = 60;

/** What is known beyond the tiles. */
export interface Marks {
  odds?: Odds;
  conflict?: mines.Cell[];
  ending?: Table["ending"];
  firstClick?: mines.Cell | null;
  /** Cells that a screenshot does not show plainly. */
  unsure?: mines.Cell[];
  /** In a review, the move that was made and one that was better. */
  played?: mines.Cell;
  better?: mines.Cell;
}

export interface Explanation {
  hint: Hint;
  /** What the hint's cell is to the player. */
  label: string;
  scene?: Scene;
}

export class Minefield {
  readonly grid: Grid;
  private width = 1;
  private tiles = "";
  private marks: Marks = {};
  private explanation: Explanation | undefined;

  constructor(element: HTMLElement) {
    this.grid = new Grid(element, true);
  }

  cellAt(index: number): mines.Cell {
    return [Math.floor(index / this.width), index % this.width];
  }

  isCovered(cell: mines.Cell): boolean {
    return "?F".includes(this.tiles.charAt(this.indexOf(cell)));
  }

  show({ width, tiles }: Field, marks: Marks): void {
    this.width = width;
    this.tiles = tiles ?? "";
    this.marks = marks;
    this.draw();
  }

  /** Marks a hint on the position that is on show, and scrolls to what it is about. */
  explain(explanation: Explanation | undefined): void {
    if (explanation === this.explanation) return;
    this.explanation = explanation;
    this.draw();
    if (!explanation) return;
    const { hint, scene } = explanation;
    const found = scene?.found.map(({ cell }) => cell) ?? [];
    const isAtGoal = !scene || found.some((cell) => String(cell) === String(hint.cell));
    measureDock();
    this.grid.element.parentElement?.scrollIntoView({ block: "nearest" });
    // The last wins, where they do not all fit on the screen.
    for (const cell of [scene?.clues.at(-1), scene?.clues[0], isAtGoal ? hint.cell : found[0]]) this.reveal(cell);
  }

  revealPlayed(): void {
    measureDock();
    this.reveal(this.marks.played);
  }

  /** Scrolls the board, but not the page, to a clue in conflict. A board that is being painted stays still. */
  revealConflict(): void {
    const [cell] = this.marks.conflict ?? [];
    if (!cell || this.grid.element.contains(document.activeElement)) return;
    const [left, top] = [scrollX, scrollY];
    this.reveal(cell);
    scrollTo(left, top);
  }

  /** Calls `ask` when W is pressed on a cell. */
  onWhyKey(ask: (cell: mines.Cell) => void): void {
    this.grid.on("keydown", (index, event) => {
      if (event.key.toLowerCase() === "w" && !event.ctrlKey && !event.metaKey) ask(this.cellAt(index));
    });
  }

  private draw(): void {
    const { odds, conflict, ending, firstClick, unsure, played, better } = this.marks;
    const { hint, label, scene } = this.explanation ?? {};
    // The odds would give away what the steps have yet to show, and contradict a supposition.
    const risks = scene ? undefined : odds?.risks;
    const looks = Array.from(this.tiles, (tile, index) => lookOf(tile, risks?.[index] ?? undefined));
    const mark = (
      cells: readonly (mines.Cell | null | undefined)[] | undefined,
      kind: string,
      remark: string,
    ): void => {
      for (const cell of cells ?? []) if (cell) addMark(looks[this.indexOf(cell)], kind, remark);
    };
    if (ending) this.uncover(looks, ending);
    mark([firstClick], "first", "the first click");
    if (hint && scene) {
      const given = hint.given.map((cell) => ({ cell, isMine: true, isSupposed: false }));
      for (const finding of [...given, ...scene.earlier, ...scene.found]) {
        const index = this.indexOf(finding.cell);
        if (index < looks.length) looks[index] = lookOfFinding(this.tiles.charAt(index), finding);
      }
      const found = scene.found.map(({ cell }) => cell);
      mark(hint.given, "given", "taken as known");
      mark(found, "found", "in this step");
      if (scene.isBroken) mark(scene.clues, "conflict", "cannot be met");
      else mark(scene.clues, "proof", "used in this step");
    }
    mark(unsure, "unsure", "unsure in the picture");
    mark(conflict, "conflict", "in conflict");
    if (label) mark([hint?.cell], "move", label);
    else mark([better], "move", "a better move");
    mark([played], "played", "the move that was made");
    mark([ending?.exploded], "exploded", "exploded");
    for (const [index, look] of looks.entries()) look.label = `${named(this.cellAt(index))} ${look.label}`;
    this.grid.show(this.width, looks);
    this.grid.element.style.setProperty("--rows", String(looks.length / this.width || 1));
  }

  /** Shows where the mines were, and which flags were wrong. */
  private uncover(looks: Look[], { mines, exploded }: NonNullable<Table["ending"]>): void {
    const mined = new Set(mines.map((cell) => this.indexOf(cell)));
    for (const [index, tile] of Array.from(this.tiles).entries()) {
      if (mined.has(index)) addMark(looks[index], exploded && tile !== "F" ? "mine" : "flag", "held a mine");
      else if (tile === "F") looks[index] = lookOfCertain(tile, false);
    }
  }

  private reveal(cell: mines.Cell | null | undefined): void {
    if (cell) this.grid.cell(this.indexOf(cell))?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private indexOf([row, column]: mines.Cell): number {
    return row * this.width + column;
  }
}

function lookOf(tile: string, risk: Risk | undefined): Look {
  if (tile === "*") return { kind: "mine", label: "known mine" };
  if (tile !== "?" && tile !== "F")
    return { kind: `clue clue-${tile}`, label: `clue ${tile}`, text: tile === "0" ? "" : tile };
  const [kind, label] = tile === "F" ? ["covered flag", "flag"] : ["covered", "covered"];
  if (!risk) return { kind, label };
  const [chance, short, long] = risk;
  if (chance === 0 || chance === 1) return { ...lookOfCertain(tile, chance === 1), chance };
  const text = short.replace("%", "");
  // Voice control finds a cell by the text that it shows.
  const shown = long.startsWith(text) ? "" : `, shown as ${text}`;
  return { kind: `${kind} risky`, label: `${label}, ${long} chance of a mine${shown}`, text, chance };
}

function lookOfCertain(tile: string, isMine: boolean): Look {
  const { kind, label } = lookOf(tile, undefined);
  if (isMine) return { kind: `${kind} mined`, label: `${label}, certainly a mine` };
  if (tile === "F") return { kind: `${kind} wrong`, label: "wrong flag, certainly safe" };
  return { kind: `${kind} safe`, label: `${label}, certainly safe` };
}

function lookOfFinding(tile: string, { isMine, isSupposed }: Finding): Look {
  if (!isSupposed) return lookOfCertain(tile, isMine);
  return isMine
    ? { kind: "covered supposed mine", label: "would be a mine" }
    : { kind: "covered supposed safe", label: "would be safe" };
}
