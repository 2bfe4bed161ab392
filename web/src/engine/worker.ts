// Runs the engine off the page's thread. The first message is the compiled module.

import { answer, initSync } from "../../dist/bindings/engine.js";
import type { FromWorker, ToWorker } from "./protocol.ts";

const REPORT_EVERY_MS = 80;
let reportedAt = 0;

function send(message: FromWorker): void {
  postMessage(message);
}

function reportProgress(stage: string, fraction: number): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  send({ progress: { stage, fraction } });
}

// The engine imports it as a global.
Object.assign(globalThis, { reportProgress });

onmessage = ({ data }: MessageEvent<WebAssembly.Module | ToWorker>) => {
  if (!("ask" in data)) {
    initSync({ module: data });
    return;
  }
  const about = data.about instanceof Uint8Array ? Array.from(data.about) : data.about;
  reportedAt = performance.now();
  send(JSON.parse(answer(JSON.stringify({ ask: data.ask, about }))) as FromWorker);
};
