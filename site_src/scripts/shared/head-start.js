// The files that a page's worker is sure to need. The page fetches them, because its HTML can ask
// for them before any script has come. A worker would begin two round trips later.

import { pack } from "./page-data.js";

/**
 * A file that fails here is left out. The library fetches it again, and knows how to report it.
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Map<string, ArrayBuffer>>} by address
 */
export async function fetchFirstFiles(signal, onProgress) {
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
