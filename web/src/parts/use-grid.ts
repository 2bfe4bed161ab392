// Puts a `Grid` in a view. It draws its own cells, since there may be thousands.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Grid, type Look } from "./grid.ts";

interface Options<Props> {
  hasRulers: boolean;
  columns: number;
  looks: Look[];
  /** What the listeners need. They are given a function for the latest. */
  props: Props;
  /** Is called once. Listeners beyond the grid itself must end at `signal`. */
  listen: (grid: Grid, props: () => Props, signal: AbortSignal) => void;
}

export function useGrid<Props>({ hasRulers, columns, looks, props, listen }: Options<Props>): {
  element: RefObject<HTMLDivElement | null>;
  grid: RefObject<Grid | null>;
} {
  const element = useRef<HTMLDivElement>(null);
  const grid = useRef<Grid>(null);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    const life = new AbortController();
    grid.current = new Grid(element.current as HTMLElement, hasRulers);
    listen(grid.current, () => latest.current, life.signal);
    return () => life.abort();
  }, []);
  useLayoutEffect(() => grid.current?.show(columns, looks));
  return { element, grid };
}
