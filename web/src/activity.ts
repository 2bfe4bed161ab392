// The toast that shows slow work, with its progress and a way to cancel it.

import type { Progress } from "boardmath/slim";

import { button, element, find } from "./dom.ts";
import { isPressed } from "./press.ts";
import { sentence } from "./words.ts";

/** Work shorter than this shows no toast. */
const SHOW_AFTER_MS = 300;

interface Job extends Progress {
  isSlow: boolean;
  /** Work of several stages cannot tell how far the whole has come. */
  isMeasurable: boolean;
  cancel?: () => void;
}

const jobs = new Set<Job>();
const toast = element("#activity");
const meter = find(HTMLProgressElement, "progress", toast);
const cancelButton = button("#cancel");
let focusBefore: EventTarget | null = null;

/** Counts the page as busy until `work` is done. */
export async function track<T>(
  work: (onProgress: (progress: Progress) => void) => Promise<T>,
  cancel?: () => void,
): Promise<T> {
  const job: Job = { stage: "working", fraction: 0, isSlow: false, isMeasurable: true, cancel };
  const timer = setInterval(() => {
    job.isSlow ||= !isPressed();
    show();
  }, SHOW_AFTER_MS);
  jobs.add(job);
  show();
  try {
    return await work(({ stage, fraction }) => {
      job.isMeasurable &&= fraction >= job.fraction;
      [job.stage, job.fraction] = [stage, fraction];
      show();
    });
  } finally {
    clearInterval(timer);
    jobs.delete(job);
    show();
  }
}

function show(): void {
  const slow = [...jobs].filter(({ isSlow }) => isSlow);
  const job = slow.find(({ cancel }) => cancel) ?? slow[0];
  element("main").ariaBusy = String(jobs.size > 0);
  if (!job?.cancel && cancelButton === document.activeElement) giveFocusBack();
  toast.hidden = !job;
  if (!job) return;
  cancelButton.hidden = !job.cancel;
  element("span", toast).textContent = `${sentence(job.stage).slice(0, -1)}…`;
  if (job.isMeasurable && job.fraction > 0) meter.value = job.fraction;
  else meter.removeAttribute("value");
}

function giveFocusBack(): void {
  const isUsable = focusBefore instanceof HTMLElement && focusBefore.offsetParent !== null;
  (isUsable ? (focusBefore as HTMLElement) : element("nav [aria-current]")).focus({ preventScroll: true });
}

function cancelAll(): void {
  for (const job of jobs) job.cancel?.();
}

cancelButton.addEventListener("focus", ({ relatedTarget }) => (focusBefore = relatedTarget));
cancelButton.addEventListener("click", cancelAll);
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !toast.hidden) cancelAll();
});
