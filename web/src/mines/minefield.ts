// A position on screen. Every mark is a shape and a label as well as a colour.

import { make } from "../dom.ts";
import type { Cell, Field, Hint, Odds, Risk, Table } from "../engine/protocol.ts";
import { Grid, type Look, addMark } from "../grid.ts";
import { named } from "../words.ts";

/** What is known beyond the tiles. */
export interface Marks {
  odds?: Odds;
  hint?: Hint;
  conflict?: Cell[];
  ending?: Table["ending"];
}

export class Minefield {
  readonly grid: Grid;
  private width = 1;

  constructor(element: HTMLElement) {
    this.grid = new Grid(element, true);
  }

  cellAt(index: number): Cell {
    return [Math.floor(index / this.width) + 1, (index % this.width) + 1];
  }

  show({ width, tiles }: Field, { odds, hint, conflict, ending }: Marks): void {
    this.width = width;
    const looks = Array.from(tiles ?? "", (tile, index) => {
      const look = lookOf(tile, odds?.risks?.[index] ?? undefined);
      look.label = `${named(this.cellAt(index))} ${look.label}`;
      return look;
    });
    const mark = (cells: readonly (Cell | null | undefined)[] | undefined, kind: string, label: string): void => {
      for (const cell of cells ?? []) if (cell) addMark(looks[this.indexOf(cell)], kind, label);
    };
    mark(conflict, "conflict", "in conflict");
    mark(hint?.clues, "proof", "proves the move");
    mark([hint?.cell], "move", hint?.guess ? "the best guess" : "a safe move");
    mark(ending?.mines, ending?.exploded ? "mine" : "flag", "held a mine");
    mark([ending?.exploded], "exploded", "exploded");
    this.grid.show(width, looks);
  }

  reveal(cell: Cell | null): void {
    if (cell) this.grid.cell(this.indexOf(cell))?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  private indexOf([row, column]: Cell): number {
    return (row - 1) * this.width + column - 1;
  }
}

function lookOf(tile: string, risk: Risk | undefined): Look {
  if (tile === "*") return { kind: "mine", label: "known mine" };
  if (tile !== "?" && tile !== "F")
    return { kind: `clue clue-${tile}`, label: `clue ${tile}`, text: tile === "0" ? "" : tile };
  const [kind, label] = tile === "F" ? ["covered flag", "flag"] : ["covered", "covered"];
  if (!risk) return { kind, label };
  const [chance, short, long] = risk;
  if (chance === 0 && tile === "F") return { kind: `${kind} wrong`, label: "wrong flag, certainly safe", chance };
  if (chance === 0) return { kind: `${kind} safe`, label: `${label}, certainly safe`, chance };
  if (chance === 1) return { kind: `${kind} mined`, label: `${label}, certainly a mine`, chance };
  return { kind: `${kind} risky`, label: `${label}, ${long} chance of a mine`, text: short.replace("%", ""), chance };
}

export function describeHint({ cell, guess, reason, alternatives }: Hint, isOver = false): Node[] {
  const others = alternatives.map(([other, risk]) => `${named(other)} (mine ${risk})`).join(", ");
  const move = cell && !isOver ? `${guess ? "Guess" : "Open"} ${named(cell)}. ` : "";
  return [
    make("p", {}, make("strong", {}, move), reason),
    ...(others ? [make("p", { class: "quiet" }, `Next best: ${others}.`)] : []),
  ];
}
