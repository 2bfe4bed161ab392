/** A function that tells whether its arguments differ from those of its last call. */
export function watcher(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const differs = last?.length !== values.length || values.some((value, index) => value !== last?.[index]);
    last = values;
    return differs;
  };
}
