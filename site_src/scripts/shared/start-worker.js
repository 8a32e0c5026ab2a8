// Starts a worker, and tells the view's main one which files it is sure to need.

import { pack, workerUrl } from "./page-data.js";

export const MAIN = "worker";

/** @typedef {ReturnType<typeof startWorker>} Started */

/** What early.js, which is bundled apart, leaves for the page. @type {{ started?: Started }} */
export const early = /** @type {any} */ (globalThis);

/** @param {string} name of a module in the view's folder */
export function startWorker(name) {
  const worker = new Worker(workerUrl(name), { type: "module" });
  const files = pack.files.filter(([file]) => name === MAIN && pack.first.includes(file));
  worker.postMessage({ url: pack.url, files });
  return { worker, broken: new Promise((resolve) => worker.addEventListener("error", resolve)) };
}
