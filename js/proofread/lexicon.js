// Every run of letters in some real names, as a tree that grows only where it is asked.

import { log } from "../core/math.js";
import { MARK } from "../model/model.js";

/** Some letters that stand in a row in real names. The start and end marks count as letters. */
export class Run {
  /** @type {Map<number, Run> | undefined} */ longer;
  /** @type {number | undefined} */ openingCount;
  /** @type {number | undefined} */ endingCount;

  /**
   * @param {number[]} text all the names between marks: ·Aach·Ulm·
   * @param {number[]} ends for each place where the run stands, the index after it
   * @param {number} length
   */
  constructor(text, ends, length) {
    this.text = text;
    this.ends = ends;
    this.length = length;
  }

  /** By letter, the runs that are one letter longer. */
  next() {
    if (this.longer) return this.longer;
    this.longer = new Map();
    for (const end of this.ends) {
      const letter = this.text[end];
      const run = this.longer.get(letter);
      if (run) run.ends.push(end + 1);
      else if (letter >= 0) this.longer.set(letter, new Run(this.text, [end + 1], this.length + 1));
    }
    return this.longer;
  }

  /**
   * This run and more letters, if a name has them.
   * @param {number[]} letters
   */
  plus(letters, from = 0, to = letters.length) {
    /** @type {Run | undefined} */
    let run = this;
    for (let i = from; run && i < to; i++) run = run.next().get(letters[i]);
    return run;
  }

  /** How many different letters come before it. Many do before `dorf·`, and few before `orf·`. */
  openings() {
    this.openingCount ??= new Set(this.ends.map((end) => this.text[end - this.length - 1])).size;
    return this.openingCount;
  }

  /** @param {Run} empty Of the first names that begin so, how many go on with a true ending. */
  endings(empty) {
    this.endingCount ??= this.ends.slice(0, 30).filter((end) => {
      const rest = empty.plus(this.text, end, this.text.indexOf(MARK, end) + 1);
      return rest && rest.length > 2 && rest.openings() > 4;
    }).length;
    return this.endingCount;
  }
}

/**
 * @typedef {object} Lexicon
 * @property {Run} empty the run of no letters, which every other goes on from
 * @property {(text: string) => number[]} spell a newline is the mark, and an unknown letter −1
 * @property {(letter: number) => number} capital
 * @property {number[]} breaks what ends a word: the mark, a space, a hyphen
 * @property {number} overlap how many letters the beginning and the end of a name should share
 * @property {number} usualLength
 */

/**
 * @param {string[]} names
 * @param {string[]} alphabet the model's
 * @returns {Lexicon}
 */
export function createLexicon(names, alphabet) {
  const ids = new Map(alphabet.map((letter, id) => [letter || "\n", id]));
  /** @param {string} text */
  function spell(text) {
    const letters = [];
    for (const letter of text) letters.push(ids.get(letter) ?? -1);
    return letters;
  }
  const text = spell(`\n${names.join("\n")}\n`);
  const empty = new Run(text, [...text.keys()], 0);
  // The longest overlap that leaves a few ways to go on: 3 in 10,000 German names, 1 in 100.
  let entropy = 0;
  for (const { ends } of empty.next().values()) {
    entropy -= (ends.length / text.length) * log(ends.length / text.length);
  }
  const overlap = Math.max(0, Math.min(3, Math.floor(log(text.length / 4) / entropy) || 0));
  const breaks = spell("\n -").filter((id) => id >= 0);
  const capital = (/** @type {number} */ id) => ids.get(alphabet[id].toUpperCase()) ?? id;
  return { empty, capital, spell, breaks, overlap, usualLength: text.length / (names.length || 1) - 1 };
}
