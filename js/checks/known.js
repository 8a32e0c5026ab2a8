// A pack's real names, from known.txt. docs/checks.md has the format.

import { groupBy, memoize } from "../core/collections.js";
import { fold } from "../core/fold.js";
import { hashOf } from "./hash.js";

const NEWLINE = 10;
const FIRST_DIGIT = 33;
const BASE = 45;

/**
 * @typedef {object} Known
 * @property {(name: string) => boolean} isKnown whatever its case, accents and hyphens
 * @property {string[]} famous the folded names of places that everybody knows
 * @property {string[][]} taught the training names of each region, then those of no region
 */

/**
 * @param {string} text
 * @returns {Known}
 */
export function readKnown(text) {
  const sections = text.split("\t");
  const hashed = readHashes(sections.splice(2, 1).join());
  const [listed, famous = [], ...taught] = sections.map(readEntries);

  // Folding all the names would delay the first new one, so each waits until its initial turns up.
  // Only a plain letter tells the folded initial, so all that begin otherwise are folded at once.
  const waiting = groupBy(listed.concat(...taught), (name) => name.charAt(0));
  const keys = new Set();
  const admit = memoize((/** @type {string} */ initial) => {
    for (const [first, names] of waiting) {
      if (/[a-z]/i.test(first) && fold(first) !== initial) continue;
      for (const name of names) keys.add(fold(name));
      waiting.delete(first);
    }
  });

  /** @param {string} name */
  function isKnown(name) {
    const key = fold(name);
    admit(key[0]);
    return !!key && (keys.has(key) || hashed.has(hashOf(key) >>> 2));
  }
  return { isKnown, famous, taught };
}

/**
 * Each entry ends in a control character, which says how much of it the next one begins with.
 * @param {string} section
 */
function readEntries(section) {
  const pieces = section.split(/([^ -\uffff])/);
  const entries = [];
  for (let at = 1, shared = ""; at < pieces.length; at += 2) {
    const entry = shared + pieces[at - 1];
    entries.push(entry);
    shared = entry.slice(0, pieces[at].charCodeAt(0) - NEWLINE);
  }
  return entries;
}

/**
 * Each is given as its step from the one before, in digits that say whether another follows.
 * @param {string} section
 */
function readHashes(section) {
  const hashes = new Set();
  for (let at = 0, hash = 0, place = 1; at < section.length; at++) {
    const digit = section.charCodeAt(at) - FIRST_DIGIT;
    hash += place * (digit % BASE);
    place = digit < BASE ? 1 : place * BASE;
    if (place === 1) hashes.add(hash);
  }
  return hashes;
}
