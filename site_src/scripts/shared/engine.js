// The page's end of a worker. Models run there, so that the page never stalls. A worker holds only
// what it can make again, so the way to cancel it, or to recover from a bad download, is to end it.

import { workerPlan } from "./page-data.js";

/** @import { Api, Engine, Failure } from "./engine-types.js" */

export const WORTH_RETRYING = ["download", "damaged", "cancelled"];

/** @type {Record<string, Engine<any>>} */
const engines = {};

/**
 * @template {Api} Functions
 * @param {string} name of a module in the view's folder
 * @returns {Engine<Functions>}
 */
export function connect(name = "worker") {
  engines[name] ??= createEngine(name);
  return engines[name];
}

/**
 * @param {string} name
 * @returns {Engine<any>}
 */
function createEngine(name) {
  /** @type {Map<number, { resolve: (value: any) => void, reject: (failure: Failure) => void }>} */
  const waiting = new Map();
  /** @type {Set<(share: number) => void>} */
  const watchers = new Set();
  /** @type {Worker | undefined} */
  let worker = start();
  let calls = 0;

  function start() {
    const started = new Worker(new URL("./worker/main.js", import.meta.url), { type: "module" });
    started.postMessage(workerPlan(name));
    started.onerror = () => stop("download");
    started.onmessage = ({ data }) => {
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
    worker?.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject({ code, message: code });
    waiting.clear();
  }

  return {
    watchers,
    cancel: () => stop("cancelled"),
    call: (name, ...values) =>
      new Promise((resolve, reject) => {
        waiting.set(++calls, { resolve, reject });
        worker ??= start();
        worker.postMessage({ id: calls, name, values });
      }),
  };
}
