// The difference between two texts. A long history of small edits takes little room this way.

/** Keep this many characters at each end, and put `middle` between them. */
export type Patch = readonly [start: number, end: number, middle: string];

export function patchBetween(from: string, to: string): Patch {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  while (start < shorter && from.charCodeAt(start) === to.charCodeAt(start)) start++;
  let end = 0;
  while (start + end < shorter && from.charCodeAt(from.length - 1 - end) === to.charCodeAt(to.length - 1 - end)) end++;
  return [start, end, to.slice(start, to.length - end)];
}

export function patched(text: string, [start, end, middle]: Patch): string {
  return text.slice(0, start) + middle + text.slice(text.length - end);
}
