// Starts a worker, and hands the view's main one the files that it is sure to need.

import { pack, workerUrl } from "./page-data.js";

export const MAIN = "worker";

/** @typedef {ReturnType<typeof startWorker>} Started */

/** What early.js, which is bundled apart, leaves for the page. @type {{ started?: Started }} */
export const early = /** @type {any} */ (globalThis);

/**
 * A file that fails here is left out. The library fetches it again, and knows how to report it.
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Map<string, ArrayBuffer>>} by address
 */
async function fetchFirstFiles(signal, onProgress) {
  const wanted = pack.files.filter(([name]) => pack.first.includes(name));
  const total = wanted.reduce((sum, [, bytes]) => sum + bytes, 0);
  const files = new Map();
  let loaded = 0;

  /** @param {string} url */
  async function download(url) {
    const response = await fetch(url, { signal });
    if (!response.ok) return;
    const counter = new TransformStream({
      transform(piece, stream) {
        loaded += piece.length;
        onProgress(loaded / total);
        stream.enqueue(piece);
      },
    });
    files.set(url, await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  }

  await Promise.allSettled(wanted.map(([name]) => download(pack.url + name)));
  return files;
}

/** @param {string} name of a module in the view's folder */
export function startWorker(name) {
  const worker = new Worker(workerUrl(name), { type: "module" });
  const downloads = new AbortController();
  /** @param {number} progress told as the worker tells of its own downloads */
  const report = (progress) =>
    worker.dispatchEvent(new MessageEvent("message", { data: { progress } }));

  async function handOver() {
    const files = name === MAIN ? await fetchFirstFiles(downloads.signal, report) : new Map();
    worker.postMessage({ files, url: pack.url }, [...files.values()]);
  }

  return {
    worker,
    ready: handOver(),
    broken: new Promise((resolve) => worker.addEventListener("error", resolve)),
    end() {
      worker.terminate();
      downloads.abort();
    },
  };
}
