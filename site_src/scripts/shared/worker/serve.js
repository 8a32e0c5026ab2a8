// The worker's end of shared/engine.js. The first message names files, and each later one is a call.

import { headStart } from "./packs.js";
import { withProgress } from "./progress.js";

/**
 * All at once, where the library would wait a round trip for the manifest. A file that fails here
 * is fetched again by the library, which knows how to report it.
 * @param {{ url: string, files: [name: string, bytes: number][] }} plan
 * @param {(loaded: number, total: number) => void} onProgress
 */
function download({ url, files }, onProgress) {
  const total = files.reduce((sum, [, bytes]) => sum + bytes, 0);
  let loaded = 0;
  const downloads = files.map(async ([name]) => {
    const response = await fetch(url + name);
    if (!response.ok) return;
    const counter = new TransformStream({
      transform(piece, stream) {
        loaded += piece.length;
        onProgress(loaded, total);
        stream.enqueue(piece);
      },
    });
    const counted = new Response(response.body?.pipeThrough(counter));
    headStart.set(url + name, await counted.arrayBuffer());
  });
  return Promise.allSettled(downloads);
}

/** @param {import("../engine-types.js").Api} functions `prepare`, if it is one, runs unasked */
export function serve(functions) {
  self.onmessage = ({ data: plan }) => {
    const downloaded = withProgress((onProgress) => download(plan, onProgress));
    // If this fails, so does the first call, which says why.
    downloaded.then(() => functions.prepare?.(plan.url)).catch(() => {});

    self.onmessage = async ({ data: { id, name, values } }) => {
      try {
        await downloaded;
        const result = await functions[name](...values);
        const transfer = result instanceof ImageBitmap ? [result] : [];
        self.postMessage({ id, result }, { transfer });
      } catch (error) {
        const { message, code, option, other, letter, names } = /** @type {any} */ (error);
        self.postMessage({ id, failure: { message, code, option, other, letter, names } });
      }
    };
  };
}
