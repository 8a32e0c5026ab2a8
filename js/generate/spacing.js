// Keeps new names apart from those that are taken: never the same, and never nearly the same.

import { fold } from "../core/fold.js";
import { checkOption } from "../core/rules.js";
import { isText } from "../core/validation.js";

/**
 * @typedef {object} Branch of a tree of spellings
 * @property {number} letter a code point
 * @property {boolean} ends whether a name ends here
 * @property {Branch} [child]
 * @property {Branch} [sibling]
 */

/** @returns {Branch} */
const branch = (letter = 0, /** @type {Branch=} */ sibling = undefined) => ({
  letter,
  ends: false,
  child: undefined,
  sibling,
});

/**
 * One number for each letter, whatever its case.
 * @param {string} name
 */
const codes = (name) =>
  Array.from(name.normalize(), (letter) => Number(letter.toLowerCase().codePointAt(0)));

export class Taken {
  /** @type {string[]} */
  names = [];
  keys = new Set();
  forwards = branch();
  backwards = branch();
  planted = 0; // how many of the names are in the trees, which only minDistance needs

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
   * One half of the name holds at most half of the edits. So each tree is entered from its end
   * with that smaller allowance, which spares most of the branching near the root.
   * @param {string} name
   * @param {number} edits
   */
  hasNear(name, edits) {
    while (this.planted < this.names.length) {
      const letters = codes(this.names[this.planted++]);
      plant(this.forwards, letters);
      plant(this.backwards, letters.reverse());
    }
    const letters = codes(name);
    const half = letters.length >> 1;
    return (
      reaches(this.forwards, letters, edits, half) ||
      reaches(this.backwards, letters.reverse(), edits, letters.length - half)
    );
  }
}

/**
 * @param {Branch} root
 * @param {number[]} letters
 */
function plant(root, letters) {
  let parent = root;
  for (const letter of letters) {
    let child = parent.child;
    while (child && child.letter !== letter) child = child.sibling;
    if (!child) parent.child = child = branch(letter, parent.child);
    parent = child;
  }
  parent.ends = true;
}

/**
 * Levenshtein's table, one row for each level of the tree.
 * @param {Branch} root
 * @param {number[]} letters
 * @param {number} edits
 * @param {number} half the first so many letters may take only half of the edits
 */
function reaches(root, letters, edits, half) {
  const tooFar = edits + 1;
  const rows = [[0, ...letters.map((_, i) => i + 1)]];

  /** @type {(parent: Branch, depth: number) => boolean} */
  function visit(parent, depth) {
    const above = rows[depth - 1];
    rows[depth] ??= above.map(() => tooFar);
    const row = rows[depth];
    const last = Math.min(letters.length, depth + edits); // cells far off the diagonal stay too far
    for (let child = parent.child; child; child = child.sibling) {
      let alive = false;
      for (let i = Math.max(0, depth - edits); i <= last; i++) {
        const changed = letters[i - 1] === child.letter ? 0 : 1;
        const cost = i ? Math.min(above[i - 1] + changed, above[i] + 1, row[i - 1] + 1) : depth;
        row[i] = cost > (i < half ? edits >> 1 : edits) ? tooFar : cost;
        alive ||= row[i] < tooFar;
      }
      if (child.ends && row[letters.length] < tooFar) return true;
      if (alive && visit(child, depth + 1)) return true;
    }
    return false;
  }
  return visit(root, 1);
}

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
