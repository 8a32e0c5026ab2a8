// Getting one file's bytes: over the network, from disk, or from the caller's hand.

import { fail } from "../core/errors.js";
import { ensure } from "../core/validation.js";

/**
 * An address, the bytes, or a function that streams them.
 * @typedef {string | URL | ArrayBuffer | ArrayBufferView | (() => ReadableStream<Uint8Array>)} FileSource
 */

export const hasDisk = !!globalThis.process?.versions?.node;

/**
 * @param {FileSource} source
 * @param {number} limit reading stops soon after this many bytes
 * @param {AbortSignal | undefined} signal
 * @param {(bytes: number) => void} [onBytes] told of each piece as it arrives
 * @returns {Promise<Uint8Array>}
 */
export async function download(source, limit, signal, onBytes) {
  signal?.throwIfAborted();
  /** @type {Uint8Array[]} */
  const pieces = [];
  let size = 0;
  for await (const piece of read(source, signal)) {
    pieces.push(piece);
    size += piece.length;
    if (size > limit) break;
    onBytes?.(piece.length);
  }
  const bytes = new Uint8Array(size);
  size = 0;
  for (const piece of pieces) {
    bytes.set(piece, size);
    size += piece.length;
  }
  return bytes;
}

/**
 * @param {FileSource} source
 * @param {AbortSignal | undefined} signal
 * @returns {AsyncGenerator<Uint8Array>}
 */
async function* read(source, signal) {
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  let reader;
  try {
    if (typeof source === "function") {
      reader = source().getReader();
    } else if (typeof source === "object" && "byteLength" in source) {
      const view = /** @type {Uint8Array} */ (source); // of a whole buffer, only the length is there
      yield new Uint8Array(view.buffer ?? source, view.byteOffset, view.byteLength);
    } else if (hasDisk && !/^(?!file)[\w-]{2,}:/i.test(`${source}`)) {
      // A path or a file: URL. One letter before a colon is a drive.
      const module = "node:fs"; // in a variable, so that bundlers for the browser leave it alone
      const fs = await import(/* @vite-ignore */ /* webpackIgnore: true */ module);
      yield* fs.createReadStream(/^file:/i.test(`${source}`) ? new URL(source) : source, {
        signal,
      });
    } else {
      const response = await fetch(source, { signal });
      reader = response.body?.getReader();
      ensure(response.ok, `HTTP ${response.status}`);
    }
    // Safari cannot iterate over a stream.
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      yield piece.value;
    }
  } catch (cause) {
    signal?.throwIfAborted();
    const reason = /** @type {Error} */ (cause).message;
    fail("download", `Could not read ${source}: ${reason}.`, { cause });
  } finally {
    reader?.cancel().catch(() => {});
  }
}
