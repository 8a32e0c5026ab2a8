// Is a name real, or offensive? docs/checks.md has the formats.

import { fold } from "../core/fold.js";
import { damaged } from "../core/validation.js";
import { createOffenceCheck } from "./offensive.js";

export const CHECK_FILES = ["known.txt", "avoid.bloom", "blocked.json"];

const NEWLINE = 10;
const encoder = new TextEncoder();

/**
 * @typedef {object} Checks
 * @property {(name: string) => boolean} isKnown exact: never true of an invented name
 * @property {(name: string) => boolean} mayBeReal known, or perhaps one of the wider words
 * @property {(name: string) => boolean} isBlocked
 */

/**
 * @param {Record<string, Uint8Array | undefined>} files a pack's CHECK_FILES; any may be absent
 * @returns {Checks}
 */
export function createChecks(files) {
  const [known, avoid, rules] = CHECK_FILES.map((name) => files[name]);
  const bloom = avoid?.subarray(avoid.indexOf(NEWLINE) + 1); // after the licence line
  if (bloom && bloom.length < 2) damaged("avoid.bloom", "it is truncated");

  return {
    isKnown: (name) => !!known && hasLine(known, utf8(fold(name))),
    mayBeReal(name) {
      const key = utf8(fold(name));
      return (!!bloom && inBloom(bloom, key)) || (!!known && hasLine(known, key));
    },
    isBlocked: createOffenceCheck(rules),
  };
}

/** @param {string} text */
const utf8 = (text) => encoder.encode(text);

/**
 * Binary search in the bytes of a sorted file, so that loading has nothing to parse.
 * @param {Uint8Array} lines each ends with a newline
 * @param {Uint8Array} key
 */
function hasLine(lines, key) {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    let start = middle;
    while (start > low && lines[start - 1] !== NEWLINE) start--;
    let same = 0;
    while (same < key.length && lines[start + same] === key[same]) same++;
    const order = lines[start + same] - (same < key.length ? key[same] : NEWLINE);
    if (order === 0) return true;
    if (order > 0) high = start;
    else low = lines.indexOf(NEWLINE, middle) + 1 || high;
  }
  return false;
}

/**
 * @param {Uint8Array} bloom one byte for the number of probes, then the bits
 * @param {Uint8Array} key
 */
function inBloom(bloom, key) {
  let hash = 0x811c9dc5; // FNV-1a
  for (const byte of key) hash = Math.imul(hash ^ byte, 0x01000193);
  for (let probe = 0; probe < bloom[0]; probe++) {
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    const bit = (hash >>> 0) % ((bloom.length - 1) * 8);
    if (!(bloom[1 + (bit >>> 3)] & (1 << (bit & 7)))) return false;
  }
  return true;
}
