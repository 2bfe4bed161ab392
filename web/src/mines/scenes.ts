// A hint's steps, laid out as scenes to show on the board one at a time.

import type { mines } from "boardmath/slim";

import type { Hint } from "../engine/requests/shown.ts";

export interface Finding {
  cell: mines.Cell;
  isMine: boolean;
  /** Whether it holds only within a supposition. */
  isSupposed: boolean;
}

export interface Scene {
  text: string;
  clues: mines.Cell[];
  groups: mines.Group[];
  /** Whether the clues cannot be met, which ends a supposition. */
  isBroken: boolean;
  /** What the scenes before it found, as far as that still holds. */
  earlier: Finding[];
  found: Finding[];
  /** The cells that are being supposed to be what they are not, outermost first. */
  suppositions: Finding[];
}

export const scenesOf = ({ steps }: Hint): Scene[] => unfold(steps, [], []);

function unfold(steps: mines.Step[], before: Finding[], suppositions: Finding[]): Scene[] {
  const scenes: Scene[] = [];
  let earlier = before;
  for (const step of steps) {
    const found = findingsOf(step, suppositions.length > 0);
    const { text, clues, groups } = step;
    const scene = { text, clues, groups, isBroken: found.length === 0, earlier, found, suppositions };
    if (step.steps.length > 0) {
      const supposed = found.map(({ cell, isMine }) => ({ cell, isMine: !isMine, isSupposed: true }));
      scenes.push(
        { ...scene, text: step.opening ?? "", clues: [], found: supposed },
        ...unfold(step.steps, [...earlier, ...supposed], [...suppositions, ...supposed]),
        { ...scene, text: step.closing ?? "", clues: [] },
      );
    } else {
      scenes.push(scene);
    }
    earlier = [...earlier, ...found];
  }
  return scenes;
}

function findingsOf({ safe, mined }: mines.Step, isSupposed: boolean): Finding[] {
  return [
    ...safe.map((cell) => ({ cell, isMine: false, isSupposed })),
    ...mined.map((cell) => ({ cell, isMine: true, isSupposed })),
  ];
}
