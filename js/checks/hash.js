// The twin of export/checks/hashing.py.

import { memoizeLast } from "../core/collections.js";

const encoder = new TextEncoder();

/** @param {string} text */
export const utf8 = (text) => encoder.encode(text);

/**
 * The 32-bit FNV-1a hash.
 * @param {Uint8Array} bytes
 */
export function fnv1a(bytes) {
  let hash = 0x811c9dc5;
  for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** The last is remembered, for two lists are asked about each name. */
export const hashOf = memoizeLast((key) => fnv1a(utf8(key)));
