// Getting one file's bytes: over the network, from disk, or from the caller's hand.

import { fail } from "../core/errors.js";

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
  try {
    if (typeof source === "function") {
      yield* piecesOf(source());
    } else if (ArrayBuffer.isView(source)) {
      yield new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    } else if (typeof source !== "string" && "byteLength" in source) {
      yield new Uint8Array(source);
    } else if (hasDisk && !/^(?!file)[\w-]{2,}:/i.test(`${source}`)) {
      // A path or a file: URL. One letter before a colon is a drive.
      const module = "node:fs"; // in a variable, so that bundlers for the browser leave it alone
      const fs = await import(/* @vite-ignore */ /* webpackIgnore: true */ module);
      yield* fs.createReadStream(/^file:/i.test(`${source}`) ? new URL(source) : source, {
        signal,
      });
    } else {
      const response = await fetch(source, { signal });
      if (!response.ok) {
        response.body?.cancel().catch(() => {});
        throw new Error(`HTTP ${response.status}`);
      }
      if (response.body) yield* piecesOf(response.body);
    }
  } catch (cause) {
    signal?.throwIfAborted();
    const reason = /** @type {Error} */ (cause).message;
    fail("download", `Could not read ${source}: ${reason}.`, { cause });
  }
}

/**
 * Safari cannot iterate over a stream.
 * @param {ReadableStream<Uint8Array>} stream
 */
async function* piecesOf(stream) {
  const reader = stream.getReader();
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      yield piece.value;
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}
