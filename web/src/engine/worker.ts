// Runs the package off the page's thread. The first message is its compiled WebAssembly.

import { type Limits, type Progress, load } from "boardmath/slim";

import { type Name, requests } from "./requests/index.ts";
import { type FaultData, toFault } from "./requests/messages.ts";

export interface ToWorker {
  ask: Name;
  about: unknown;
}

export type FromWorker = { value: unknown } | { fault: FaultData } | { progress: Progress };

/** What a phone can spare. */
const MEMORY = 512 << 20;
const REPORT_EVERY_MS = 80;
let reportedAt = 0;

function send(message: FromWorker): void {
  postMessage(message);
}

function onProgress(progress: Progress): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  send({ progress });
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | ToWorker>) => {
  if (!("ask" in data)) {
    load(data);
    return;
  }
  reportedAt = performance.now();
  const answer = requests[data.ask] as (about: unknown, limits: Limits) => unknown;
  try {
    send({ value: answer(data.about, { memory: MEMORY, onProgress }) });
  } catch (error) {
    send({ fault: toFault(error) });
  }
};
