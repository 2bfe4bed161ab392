// A position on screen, as tiles or over the player's own screenshot.

import type { mines } from "boardmath/slim";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import type { Field } from "../engine/requests/shown.ts";
import { reveal } from "../parts/dock.tsx";
import type { Grid } from "../parts/grid.ts";
import { useGrid } from "../parts/use-grid.ts";
import { type Gestures, listenForGestures } from "./gestures.ts";
import { type Explanation, type Marks, cellIn, indexIn, isSameCell, looksOf } from "./looks.ts";
import { type Zoom, useZoomedSurface } from "./zoom.tsx";

interface Props {
  id: string;
  name: string;
  field: Field;
  marks: Marks;
  explanation: Explanation | undefined;
  /** A screenshot of the cells, as a data URL. */
  picture?: string;
  zoom: Zoom;
  gestures: Gestures<mines.Cell>;
  /** A cell to bring into sight, whenever `because` changes. */
  spotlight?: { cell: mines.Cell | null | undefined; because: unknown };
  /** Whether it only holds the place of a position that is not read yet, or could not be. */
  isGhost?: boolean;
  isInert?: boolean;
}

export function Minefield(props: Props): VNode {
  const { id, name, field, marks, explanation, picture, zoom, spotlight, isGhost, isInert } = props;
  const surface = useZoomedSurface(zoom);
  // A view always gives the same marks, so their order is fixed.
  const looks = useMemo(
    () => looksOf(field, marks, explanation),
    [field, explanation, ...(Object.values(marks) as unknown[])],
  );
  const { element, grid } = useGrid({ hasRulers: true, columns: field.width, looks, props, listen });
  const revealCells = (cells: (mines.Cell | null | undefined)[]): void => {
    if (cells.some(Boolean))
      reveal(() => [...cells.map((cell) => cell && grid.current?.cell(indexIn(field, cell))), surface.current]);
  };
  useLayoutEffect(() => revealCells([spotlight?.cell]), [spotlight?.because]);
  useLayoutEffect(() => revealCells(explanation ? subjectsOf(explanation) : []), [explanation]);
  return (
    <div ref={surface} class={isGhost ? "surface is-ghost" : "surface"} inert={isInert}>
      <div
        ref={element}
        id={id}
        class={["minefield", picture ? "on-picture" : "", ...field.cutSides.map((side) => `cut-${side}`)].join(" ")}
        style={{ backgroundImage: picture ? `url(${JSON.stringify(picture)})` : "" }}
        role="grid"
        aria-label={name}
        aria-describedby="board-help"
      />
    </div>
  );
}

function listen(grid: Grid, props: () => Props, signal: AbortSignal): void {
  listenForGestures(
    grid,
    () => props().gestures,
    (index) => cellIn(props().field, index),
    signal,
  );
}

/** The cells that a step is about, the most important last. */
function subjectsOf({ hint, scene }: Explanation): (mines.Cell | null | undefined)[] {
  const found = scene?.found.map(({ cell }) => cell) ?? [];
  const isAtGoal = !scene || found.some((cell) => isSameCell(hint.cell, cell));
  return [scene?.clues.at(-1), scene?.clues[0], isAtGoal ? hint.cell : found[0]];
}
