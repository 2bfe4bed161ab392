// How each cell of a position looks. Every mark is a shape and a label as well as a colour.

import type { mines } from "boardmath/slim";

import type { Odds, Risk } from "../engine/requests/positions.ts";
import type { Field, Hint, Table } from "../engine/requests/shown.ts";
import { type Look, addMark } from "../parts/grid.ts";
import { named } from "../words.ts";
import type { Finding, Scene } from "./scenes.ts";

/** What is known beyond the tiles. */
export interface Marks {
  odds?: Odds;
  conflict?: mines.Cell[];
  ending?: Table["ending"];
  firstClick?: mines.Cell | null;
  /** In a review, the move that was made and one that was better. */
  played?: mines.Cell;
  better?: mines.Cell;
  /** In a puzzle, the cells that the player has noted as mines, or that are known to be safe. */
  noted?: mines.Cell[];
  safe?: mines.Cell[];
  /** In a puzzle, the mines of one layout that fits. */
  possible?: mines.Cell[];
  /** In a puzzle, the clues that a tip points to. */
  clues?: mines.Cell[];
}

export interface Explanation {
  hint: Hint;
  /** What the hint's cell is to the player. */
  label: string;
  scene?: Scene;
}

export const indexIn = ({ width }: Field, [row, column]: mines.Cell): number => row * width + column;
export const cellIn = ({ width }: Field, index: number): mines.Cell => [Math.floor(index / width), index % width];
export const tileIn = (field: Field, cell: mines.Cell): string => field.tiles?.[indexIn(field, cell)] ?? "?";
export const isCovered = (field: Field, cell: mines.Cell): boolean => "?F".includes(tileIn(field, cell));
export const isSameCell = (first: mines.Cell | null | undefined, second: mines.Cell): boolean =>
  String(first) === String(second);

export function looksOf(field: Field, marks: Marks, explanation?: Explanation): Look[] {
  const { odds, conflict, ending, firstClick, played, better, noted, safe, possible, clues } = marks;
  const { hint, label, scene } = explanation ?? {};
  // The odds would give away what the steps have yet to show, and contradict a supposition.
  const risks = scene ? undefined : odds?.risks;
  const looks = Array.from(field.tiles ?? "", (tile, index) => lookOf(tile, risks?.[index] ?? undefined));
  const mark = (cells: readonly (mines.Cell | null | undefined)[] | undefined, kind: string, remark: string): void => {
    for (const cell of cells ?? []) if (cell) addMark(looks[indexIn(field, cell)], kind, remark);
  };
  const replace = (cells: mines.Cell[] | undefined, look: Look): void => {
    for (const cell of cells ?? []) if (tileIn(field, cell) === "?") looks[indexIn(field, cell)] = { ...look };
  };
  if (ending) uncover(field, looks, ending);
  if (!scene) {
    replace(noted, { kind: "covered flag noted", label: "covered, noted as a mine" });
    replace(possible, { kind: "covered supposed mine", label: "a mine in this layout" });
    replace(safe, lookOfCertain("?", false));
  }
  mark(hint?.unavoidable.flat() ?? odds?.unavoidable, "unavoidable", "in a 50/50 that no move can settle");
  mark([firstClick], "first", "the first click");
  if (hint && scene) {
    const given = hint.given.map((cell) => ({ cell, isMine: true, isSupposed: false }));
    for (const finding of [...given, ...scene.earlier, ...scene.found]) {
      const index = indexIn(field, finding.cell);
      if (index < looks.length) looks[index] = lookOfFinding(tileIn(field, finding.cell), finding);
    }
    const found = scene.found.map(({ cell }) => cell);
    mark(hint.given, "given", "taken as known");
    mark(found, "found", "in this step");
    if (scene.isBroken) mark(scene.clues, "conflict", "cannot be met");
    else mark(scene.clues, "proof", "used in this step");
    letter(field, looks, scene.groups);
    if (hint.areas.length > 0) {
      const aside = looks.map((_, index) => cellIn(field, index)).filter((cell) => !isWithin(hint.areas, cell));
      mark(aside, "aside", "not needed for the count");
    }
  }
  mark(clues, "proof", "enough for a safe cell");
  mark(field.unsure, "unsure", "unsure in the picture");
  mark(conflict, "conflict", "in conflict");
  if (label) mark([hint?.cell], "move", label);
  else mark([better], "move", "a better move");
  mark([played], "played", "the move that was made");
  mark([ending?.exploded], "exploded", "exploded");
  for (const [index, look] of looks.entries()) look.label = `${named(cellIn(field, index))} ${look.label}`;
  return looks;
}

function isWithin(areas: Hint["areas"], [row, column]: mines.Cell): boolean {
  return areas.some(([first, last]) => first[0] <= row && row <= last[0] && first[1] <= column && column <= last[1]);
}

/** Puts each group's letter on its cells and its clue. */
function letter(field: Field, looks: Look[], groups: mines.Group[]): void {
  for (const { letter, clue, cells } of groups) {
    for (const look of [clue, ...cells].flatMap((cell) => looks[indexIn(field, cell)] ?? [])) {
      addMark(look, "lettered", `group ${letter}`);
      look.badge = (look.badge ?? "") + letter;
    }
  }
}

/** Shows where the mines were, and which flags were wrong. */
function uncover(field: Field, looks: Look[], { mines, exploded }: NonNullable<Table["ending"]>): void {
  const mined = new Set(mines.map((cell) => indexIn(field, cell)));
  for (const [index, tile] of Array.from(field.tiles ?? "").entries()) {
    if (mined.has(index)) addMark(looks[index], exploded && tile !== "F" ? "mine" : "flag", "held a mine");
    else if (tile === "F") looks[index] = lookOfCertain(tile, false);
  }
}

export function lookOf(tile: string, risk?: Risk): Look {
  if (tile === "*") return { kind: "mine", label: "known mine" };
  if (tile !== "?" && tile !== "F")
    return { kind: `clue clue-${tile}`, label: `clue ${tile}`, text: tile === "0" ? "" : tile };
  const [kind, label] = tile === "F" ? ["covered flag", "flag"] : ["covered", "covered"];
  if (!risk) return { kind, label };
  const [chance, short, long] = risk;
  if (chance === 0 || chance === 1) return { ...lookOfCertain(tile, chance === 1), chance };
  // Voice control finds a cell by the text that it shows.
  const shown = long === short ? "" : `, shown as ${short}`;
  return { kind: `${kind} risky`, label: `${label}, ${long} chance of a mine${shown}`, text: short, chance };
}

function lookOfCertain(tile: string, isMine: boolean): Look {
  const { kind, label } = lookOf(tile);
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
