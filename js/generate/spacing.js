// Keeps new names apart from those that are taken: never the same, and never nearly the same.
//
// Cut a name into five parts, and two edits leave at least three of them whole. So it is filed under
// every choice of three, and a new name is compared only with those that share such a key:
//
//   Ro|se|nh|ei|m   is under   Ro|se|nh|?|?   Ro|se|?|ei|?   …   ?|?|nh|ei|m

import { editDistance } from "../core/edits.js";
import { fold } from "../core/fold.js";
import { checkOption } from "../core/rules.js";
import { isText } from "../core/validation.js";

const WHOLE_PARTS = 3; // with fewer, all the names in -hausen would share a key
const MOST_EDITS = 4; // with more, looking up every key takes longer than comparing with all

/** @typedef {{ name: string, next?: Entry }} Entry of a list of the names under one key */

/**
 * Letter for letter: İ would become two, and Σ would depend on its place in the word.
 * @param {string} name
 */
const inLowerCase = (name) =>
  name.normalize().replaceAll("İ", "i").replaceAll("Σ", "σ").toLowerCase();

export class Taken {
  /** @type {string[]} */
  names = [];
  keys = new Set();
  /** @type {{ filed: string[], entries: Map<number, Entry> }[]} by the number of edits asked about */
  indexes = [];

  /** @param {string} name */
  add(name, key = fold(name)) {
    this.names.push(name);
    this.keys.add(key);
  }

  /**
   * Whether the name is here in any spelling, or one that is less than `distance` edits from it.
   * @param {string} name
   */
  has(name, distance = 0) {
    return this.keys.has(fold(name)) || (distance > 1 && this.hasNear(name, distance - 1));
  }

  /**
   * Whether some name is `edits` insertions, deletions and changes from this one, or fewer.
   * @param {string} asked
   * @param {number} edits
   */
  hasNear(asked, edits) {
    this.indexes[edits] ??= { filed: [], entries: new Map() };
    const { filed, entries } = this.indexes[edits];
    while (filed.length < this.names.length) {
      const name = inLowerCase(this.names[filed.length]);
      filed.push(name);
      for (const key of keysOf(name, edits, 0)) entries.set(key, { name, next: entries.get(key) });
    }
    const name = inLowerCase(asked);
    return keysOf(name, edits, 1).some((key) => {
      let entry = entries.get(key);
      while (entry && editDistance(name, entry.name, edits) > edits) entry = entry.next;
      return entry;
    });
  }
}

/**
 * Hashes of a length and of the parts that are left whole. Each spoiled part may be `slack` letters
 * longer or shorter here; one that takes two edits counts its neighbour as spoiled too.
 * @param {string} name
 * @param {number} edits
 * @param {0 | 1} slack 0 gives the name's own keys, and 1 those of all names that may be near it
 */
function keysOf(name, edits, slack) {
  if (edits > MOST_EDITS) return [0];
  const letters = [...name];
  const parts = edits + WHOLE_PARTS;
  /** @type {number[]} */
  const keys = [];

  /** @type {(length: number, part: number, shift: number, spare: number, key: number) => void} */
  function cut(length, part, shift, spare, key) {
    if (spare > parts - part || Math.abs(letters.length - length - shift) > spare) return;
    if (part === parts) return void keys.push(key);
    for (let change = -slack; spare && change <= slack; change++) {
      cut(length, part + 1, shift + change, spare - 1, stir(key, part));
    }
    for (let at = Math.ceil((part * length) / parts); at * parts < (part + 1) * length; at++) {
      key = stir(key, letters[at + shift]?.charCodeAt(0));
    }
    cut(length, part + 1, shift, spare, key);
  }
  for (let change = -slack * edits; change <= slack * edits; change++) {
    cut(letters.length + change, 0, 0, edits, (letters.length + change) << 16);
  }
  return keys;
}

/** @type {(key: number, code: number) => number} 30 bits, which engines keep unboxed */
const stir = (key, code) => Math.imul(key ^ code, 0x2c1b3c6d) >>> 2;

/**
 * Indexes `exclude`. A map is named call by call with one growing list, so the last index is used
 * again as long as the list still begins with the same names.
 * @returns {(exclude: Iterable<string>) => Taken}
 */
export function createExcluder() {
  /** @type {WeakMap<object, Taken>} */
  const indexes = new WeakMap();
  let latest = new Taken();

  return (exclude) => {
    const names = [...exclude];
    latest = indexes.get(exclude) ?? latest;
    // Object.is sees that a string is itself without fetching it from memory; === does not.
    if (!latest.names.every((name, i) => Object.is(name, names[i]))) latest = new Taken();
    for (const name of names.slice(latest.names.length)) {
      checkOption("exclude", name, [isText, "made of strings"]);
      latest.add(name);
    }
    indexes.set(exclude, latest);
    return latest;
  };
}
