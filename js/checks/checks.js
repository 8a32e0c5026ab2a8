// Is a name real, or offensive? docs/checks.md has the formats.

import { fold } from "../core/fold.js";
import { ensure, parsing } from "../core/validation.js";
import { hashOf } from "./hash.js";
import { readKnown } from "./known.js";
import { createOffenceCheck } from "./offensive.js";

export const CHECK_FILES = ["known.txt", "avoid.bloom", "blocked.json"];

const NEWLINE = 10;

/**
 * @typedef {object} Checks
 * @property {string[]} famous
 * @property {string[][]} taught these two as in known.js
 * @property {(name: string) => boolean} isKnown never true of an invented name
 * @property {(name: string) => boolean} mayBeReal known, or perhaps one of the wider words
 * @property {(name: string, regions?: string[]) => boolean} isBlocked in those regions' languages too
 */

/**
 * @param {Record<string, Uint8Array | undefined>} files a pack's CHECK_FILES; any may be absent
 * @returns {Checks}
 */
export function createChecks(files) {
  const [known, avoid, rules] = CHECK_FILES.map((name) => files[name]);
  const bloom = avoid?.subarray(avoid.indexOf(NEWLINE) + 1); // after the licence line
  parsing("avoid.bloom", () => ensure(!bloom || bloom.length > 1, "it is truncated"));

  const real = readKnown(new TextDecoder().decode(known ?? new Uint8Array()));
  return {
    ...real,
    mayBeReal: (name) => (!!bloom && inBloom(bloom, hashOf(fold(name)))) || real.isKnown(name),
    isBlocked: parsing("blocked.json", () => createOffenceCheck(rules)),
  };
}

/**
 * @param {Uint8Array} bloom one byte for the number of probes, then the bits
 * @param {number} hash of a key
 */
function inBloom(bloom, hash) {
  for (let probe = 0; probe < bloom[0]; probe++) {
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    const bit = (hash >>> 0) % ((bloom.length - 1) * 8);
    if (!(bloom[1 + (bit >>> 3)] & (1 << (bit & 7)))) return false;
  }
  return true;
}
