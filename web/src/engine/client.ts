// The page's side of the engine: requests in order, any of which can be given up.

import type { Progress } from "boardmath/slim";

import { unpacked } from "../bytes.ts";
import type { About, Answer, Name } from "./requests/index.ts";
import type { FaultData } from "./requests/messages.ts";
import type { FromWorker, ToWorker } from "./worker.ts";

/** How long an unwanted request may run on, as that is cheaper than a new worker. */
const GRACE_MS = 40;

const workerAddress = URL.createObjectURL(new Blob([ENGINE_SOURCE], { type: "text/javascript" }));
export const wasm = unpacked(PACKED_WASM).arrayBuffer();
const compiled = wasm.then((bytes) => WebAssembly.compile(bytes));

/** The engine's refusal, in words for the user. */
export class Fault extends Error {
  constructor(readonly data: FaultData) {
    super(data.message);
  }
}

export const refusal = (message: string): Fault => new Fault({ kind: "input", message });
export const cancellation = (): Fault => new Fault({ kind: "cancelled", message: "this was cancelled" });

export interface Watcher {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export class Engine {
  private worker: Promise<Worker> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** Rejects with a `Fault`, or with the signal's reason once that is aborted. */
  async ask<N extends Name>(ask: N, about: About<N>, watcher?: Watcher): Promise<Answer<N>> {
    const turn = this.queue.then(() => this.exchange({ ask, about }, watcher));
    this.queue = turn.catch(() => undefined);
    const reply = await turn;
    watcher?.signal.throwIfAborted();
    if ("fault" in reply) throw new Fault(reply.fault);
    return reply.value as Answer<N>;
  }

  private async exchange(request: ToWorker, watcher?: Watcher): Promise<Exclude<FromWorker, { progress: Progress }>> {
    const worker = await (this.worker ??= start());
    watcher?.signal.throwIfAborted();
    return new Promise((resolve) => {
      let grace: number | undefined;
      const giveUp = (): void => {
        grace = setTimeout(stop, GRACE_MS);
      };
      const finish: typeof resolve = (reply) => {
        clearTimeout(grace);
        watcher?.signal.removeEventListener("abort", giveUp);
        resolve(reply);
      };
      const stop = (): void => {
        worker.terminate();
        this.worker = undefined;
        finish({
          fault: {
            kind: "limit",
            message: "the browser ran out of memory; try a smaller input, or the boardmath command",
          },
        });
      };
      watcher?.signal.addEventListener("abort", giveUp);
      worker.onerror = (event) => {
        event.preventDefault();
        stop();
      };
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("progress" in data) watcher?.onProgress(data.progress);
        else finish(data);
      };
      worker.postMessage(request);
    });
  }
}

async function start(): Promise<Worker> {
  const worker = new Worker(workerAddress);
  worker.postMessage(await compiled);
  return worker;
}

/** For edits, which are quick and must not wait behind a long analysis. */
export const editor = new Engine();
