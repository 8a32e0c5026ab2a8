// The page's end of a worker. Models run there, so that the page never stalls. A worker holds only
// what it can make again, so the way to cancel it, or to recover from a bad download, is to end it.

import { fetchFirstFiles } from "./head-start.js";
import { workerUrl } from "./page-data.js";

/** @import { Api, Engine, Failure } from "./engine-types.js" */

const MAIN = "worker";
export const WORTH_RETRYING = ["download", "damaged", "cancelled"];

/**
 * @template {Api} Functions
 * @param {string} name of a module in the view's folder
 * @returns {Engine<Functions>}
 */
export function connect(name = MAIN) {
  /** @type {Map<number, { resolve: (value: any) => void, reject: (failure: Failure) => void }>} */
  const waiting = new Map();
  /** @type {Set<(share: number) => void>} */
  const watchers = new Set();
  /** @param {number} share */
  function report(share) {
    for (const watcher of watchers) watcher(share);
  }
  /** @type {ReturnType<typeof start> | undefined} */
  let running = start();
  let calls = 0;

  function start() {
    const worker = new Worker(workerUrl(name), { type: "module" });
    const downloads = new AbortController();
    const files = name === MAIN ? fetchFirstFiles(downloads.signal, report) : new Map();
    const ready = Promise.resolve(files).then((files) =>
      worker.postMessage(files, [...files.values()]),
    );
    worker.onerror = () => stop("download");
    worker.onmessage = ({ data }) => {
      if ("progress" in data) report(data.progress);
      else if (!data.failure) waiting.get(data.id)?.resolve(data.result);
      else if (WORTH_RETRYING.includes(data.failure.code)) stop(data.failure.code);
      else waiting.get(data.id)?.reject(data.failure);
      waiting.delete(data.id);
    };
    return { worker, downloads, ready };
  }

  /** @param {string} code */
  function stop(code) {
    running?.worker.terminate();
    running?.downloads.abort();
    running = undefined;
    for (const { reject } of waiting.values()) reject({ code, message: code });
    waiting.clear();
  }

  return {
    watchers,
    cancel: () => stop("cancelled"),
    call: (name, ...values) =>
      new Promise((resolve, reject) => {
        // A copy, for the page may change the values while the files are on their way.
        const message = structuredClone({ id: ++calls, name, values });
        waiting.set(message.id, { resolve, reject });
        running ??= start();
        const { worker, ready } = running;
        ready.then(() => worker.postMessage(message));
      }),
  };
}
