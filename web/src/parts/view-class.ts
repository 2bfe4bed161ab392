/** The classes of a view. While its results are for an earlier input, the styles hide each `.figure` in its place. */
export function viewClass(store: { isAhead: boolean }, task: { isStale: boolean }): string {
  return store.isAhead || task.isStale ? "view is-stale" : "view";
}
