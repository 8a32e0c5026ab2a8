// A pack's real names, from known.txt. docs/checks.md has the format.

import { fold } from "../core/fold.js";
import { remembered } from "../core/remembered.js";
import { fnv1a, utf8 } from "./hash.js";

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
  const [keys, famous = [], ...taught] = sections.map(readEntries);

  const initialOf = remembered((/** @type {string} */ letter) => fold(letter)[0]);
  // Folding all the names would delay the first new one, so each waits until its initial turns up.
  const byInitial = remembered((/** @type {string} */ initial) => {
    /** @param {string} name */
    const begins = (name) => initialOf(name[0]) === initial || !initialOf(name[0]);
    return new Set([keys, ...taught].flatMap((names) => names.filter(begins).map(fold)));
  });

  /** @param {string} name */
  function isKnown(name) {
    const key = fold(name);
    return !!key && (byInitial(key[0]).has(key) || hashed.has(fnv1a(utf8(key)) >>> 2));
  }
  return { isKnown, famous, taught };
}

/**
 * Each entry ends in a control character, which says how much of it the next one begins with.
 * @param {string} section
 */
function readEntries(section) {
  const entries = [];
  for (let at = 0, from = 0, shared = ""; at < section.length; at++) {
    const code = section.charCodeAt(at);
    if (code > 31) continue;
    const entry = shared + section.slice(from, at);
    entries.push(entry);
    shared = entry.slice(0, code - NEWLINE);
    from = at + 1;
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
