// The work in progress.

import { signal } from "@preact/signals";
import type { Progress } from "boardmath/slim";

/** Work shorter than this shows no toast. */
const SLOW_MS = 300;

export interface Job extends Progress {
  isSlow: boolean;
  /** Work of several stages cannot tell how far the whole has come. */
  isMeasurable: boolean;
  cancel?: () => void;
}

export const jobs = signal<Job[]>([]);

/** Counts the page as busy until `work` is done. */
export async function track<T>(
  work: (onProgress: (progress: Progress) => void) => Promise<T>,
  cancel?: () => void,
): Promise<T> {
  let job: Job = { stage: "working", fraction: 0, isSlow: false, isMeasurable: true, cancel };
  const change = (changes: Partial<Job>): void => {
    const before = job;
    job = { ...job, ...changes };
    jobs.value = jobs.peek().map((each) => (each === before ? job : each));
  };
  const timer = setTimeout(() => change({ isSlow: true }), SLOW_MS);
  jobs.value = [...jobs.peek(), job];
  try {
    return await work((progress) =>
      change({ ...progress, isMeasurable: job.isMeasurable && progress.fraction >= job.fraction }),
    );
  } finally {
    clearTimeout(timer);
    jobs.value = jobs.peek().filter((each) => each !== job);
  }
}

export function cancelSlowJobs(): void {
  for (const job of jobs.peek()) if (job.isSlow) job.cancel?.();
}
