// The page's end of a worker. Models run there, so that the page never stalls. A worker holds only
// what it can make again, so the way to cancel it, or to recover from a bad download, is to end it.

import { early, MAIN, startWorker } from "./start-worker.js";

/** @import { Api, Engine, Failure } from "./engine-types.js" */
/** @import { Started } from "./start-worker.js" */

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
  /** @type {Started | undefined} */
  let running = listenTo((name === MAIN && early.started) || startWorker(name));
  let calls = 0;

  /** @param {Started} started */
  function listenTo(started) {
    started.broken.then(() => running === started && stop("download"));
    started.worker.onmessage = ({ data }) => {
      if ("progress" in data) for (const watcher of watchers) watcher(data.progress);
      else if (!data.failure) waiting.get(data.id)?.resolve(data.result);
      else if (WORTH_RETRYING.includes(data.failure.code)) stop(data.failure.code);
      else waiting.get(data.id)?.reject(data.failure);
      waiting.delete(data.id);
    };
    return started;
  }

  /** @param {string} code */
  function stop(code) {
    running?.worker.terminate();
    running = undefined;
    for (const { reject } of waiting.values()) reject({ code, message: code });
    waiting.clear();
  }

  return {
    watchers,
    cancel: () => stop("cancelled"),
    call: (called, ...values) =>
      new Promise((resolve, reject) => {
        waiting.set(++calls, { resolve, reject });
        running ??= listenTo(startWorker(name));
        running.worker.postMessage({ id: calls, name: called, values });
      }),
  };
}
