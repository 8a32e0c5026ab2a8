// Every run of letters in a text, as a tree that grows only where it is asked. All its nodes share
// one list of places in the text, which each sorts a little further: a suffix array, made lazily.

import { log } from "../core/math.js";

/**
 * @typedef {object} Reading
 * @property {number[]} text all the names between marks: ·Aach·Ulm·
 * @property {number[]} places where the runs begin
 * @property {number} step −1 to read backwards
 */

/** @type {number[]} by letter, for sorting */
const tally = [];

/** Some letters that stand in a row in real names. The start and end marks count as letters. */
export class Run {
  static made = 0;
  /** @type {number[] | undefined} those that follow it */ letters;
  /** @type {Run[] | undefined} the run with each of them */ longer;
  /** @type {Run | undefined} the same letters, only where a seam follows them */ atSeams;
  /** @type {number | undefined} */ seamShare;

  /**
   * @param {Reading} reading
   * @param {number} from the first of its places in the list
   * @param {number} count how often it stands in the text
   * @param {number} offset from each of them to the next letter
   */
  constructor(reading, from = 0, count = reading.places.length, offset = 0) {
    this.reading = reading;
    this.from = from;
    this.count = count;
    this.offset = offset;
    Run.made++;
  }

  /** The index of the next letter, wherever it stands. In order, however far the tree has grown. */
  ends() {
    const own = this.reading.places.slice(this.from, this.from + this.count);
    return own.map((place) => place + this.offset).sort((a, b) => a - b);
  }

  /** The letters that follow it. The first call sorts its places by them. */
  next() {
    if (this.letters) return this.letters;
    const { reading, offset } = this;
    const { text, places, step } = reading;
    const own = places.slice(this.from, this.from + this.count);
    /** @type {number[]} */
    const letters = [];
    for (const place of own) {
      const letter = text[place + offset] ?? 0;
      if (!tally[letter]) letters.push(letter);
      tally[letter] = (tally[letter] ?? 0) + 1;
    }
    let from = this.from;
    this.longer = letters.map((letter) => {
      const run = new Run(reading, from, tally[letter], offset + step);
      tally[letter] = from; // now where its next place goes
      from += run.count;
      return run;
    });
    for (const place of own) places[tally[text[place + offset] ?? 0]++] = place;
    for (const letter of letters) tally[letter] = 0;
    this.letters = letters.slice(); // an array that was pushed to has room to spare
    return this.letters;
  }

  /** @param {number} letter */
  after(letter) {
    const known = this.next().indexOf(letter);
    return known < 0 ? undefined : this.longer?.[known];
  }

  /**
   * This run and more letters, if a name has them.
   * @param {number[]} letters
   */
  plus(letters, from = 0, to = letters.length) {
    /** @type {Run | undefined} */
    let run = this;
    for (let i = from; run && i < to; i++) run = run.after(letters[i]);
    return run;
  }

  /**
   * This run and each longer one along the letters, as far as the `fewest` names have them.
   * @param {number[]} letters
   */
  along(letters, fewest = 1) {
    /** @type {Run[]} */
    const runs = [this];
    for (const letter of letters) {
      const run = runs[runs.length - 1].after(letter);
      if (!run || run.count < fewest) break;
      runs.push(run);
    }
    return runs;
  }
}

/** @param {Run | undefined} run */
export const countOf = (run) => run?.count ?? 0;

/** @param {Run | undefined} run the logarithm of the number of letters that follow it */
export const variety = (run) => log(run?.next().length ?? 1);
