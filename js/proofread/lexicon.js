// Every run of letters in some real names, as trees that grow only where they are asked, and the
// seam of each word, where its stem meets its ending: Rosen|heim.

import { memoize } from "../core/collections.js";
import { log, times } from "../core/math.js";
import { MARK } from "../model/model.js";

/** Some letters that stand in a row in real names. The start and end marks count as letters. */
export class Run {
  /** @type {number[] | undefined} those that follow it */ letters;
  /** @type {Run[] | undefined} the run with each of them */ longer;
  /** @type {Run | undefined} the same letters, only where a seam follows them */ atSeams;
  seamShare = -1; // not known yet
  variety = 0;

  /**
   * @param {number[]} text all the names between marks: ·Aach·Ulm·
   * @param {number[]} ends for each place where the run stands, the index of the next letter
   * @param {number} step −1 for a run that is read backwards
   */
  constructor(text, ends, step = 1) {
    this.text = text;
    this.ends = ends;
    this.step = step;
  }

  /** The letters that follow it. */
  next() {
    if (this.letters) return this.letters;
    const { text, ends, step } = this;
    /** @type {[number[], Run[]]} */
    const [letters, longer] = [[], []];
    for (const end of ends) {
      const known = letters.indexOf(text[end]);
      if (known >= 0) longer[known].ends.push(end + step);
      else if (text[end] >= 0) {
        letters.push(text[end]);
        longer.push(new Run(text, [end + step], step));
      }
    }
    // Copies, because an array that was pushed to has room to spare, and there are many runs.
    this.longer = longer.slice();
    this.letters = letters.slice();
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
      if (!run || run.ends.length < fewest) break;
      runs.push(run);
    }
    return runs;
  }
}

/** @param {Run | undefined} run how often it stands in the names */
export const countOf = (run) => run?.ends.length ?? 0;

/** @param {Run | undefined} run the logarithm of the number of letters that follow it */
export const variety = (run) => (run ? (run.variety ||= log(run.next().length)) : 0);

/**
 * @typedef {object} Part some of a lexicon's names
 * @property {Run} empty the run of no letters, which every other goes on from
 * @property {number} overlap how many letters a stem should share with the one that it replaces
 *
 * @typedef {ReturnType<typeof createLexicon>} Lexicon
 */

/**
 * @param {string[][]} groups of names
 * @param {string[]} alphabet the model's
 */
export function createLexicon(groups, alphabet) {
  const ids = new Map(alphabet.map((letter, id) => [letter || "\n", id]));
  /** @param {string} text a newline is the mark, and an unknown letter −1 */
  function spell(text, /** @type {number[]} */ letters = []) {
    for (const letter of text) letters.push(ids.get(letter) ?? -1);
    return letters;
  }
  const text = [MARK];
  const limits = [0];
  for (const names of groups) limits.push(spell([...names, ""].join("\n"), text).length - 1);
  const breaks = spell("\n -").filter((id) => id >= 0);
  const isBreak = alphabet.map((_, id) => breaks.includes(id));
  /** @type {number[]} */
  const gaps = [];
  for (let at = 0; at < text.length; at++) if (isBreak[text[at]]) gaps.push(at);
  /** @param {number} step */
  const fromGaps = (step) =>
    new Run(
      text,
      gaps.map((gap) => gap + step),
      step,
    );
  const [starts, finishes] = [fromGaps(1), fromGaps(-1)];
  const marks = new Run(text, gaps.filter((gap) => text[gap] === MARK));

  /**
   * The real beginnings of a word, and its real ends, each by length.
   * @param {number[]} word
   */
  const matches = (word, fewest = 1) => [starts.along(word, fewest), finishes.along([...word].reverse(), fewest)];

  /**
   * A true ending follows many different letters, as `dorf` does and `orf` does not.
   * @param {number[]} word a real one
   */
  function findSeam(word) {
    const [heads, tails] = matches(word, 2); // what it alone has goes on in one way
    const { length } = word;
    let [seam, best] = [0, 0];
    for (let at = Math.min(3, length >> 1); at <= length - Math.min(2, length >> 1); at++) {
      const strength = variety(tails[length - at]) * Math.sqrt(Math.min(length - at, 4)) + variety(heads[at]) / 2;
      if (strength > best) [seam, best] = [at, strength];
    }
    return seam;
  }

  const seams = new Int8Array(text.length); // by the index of a word's first letter; 0 is not known
  /** @param {number} at the index of a letter. A later word begins at a seam too. */
  function isSeam(at) {
    let [from, to] = [at, at];
    while (from && !isBreak[text[from - 1]]) from--;
    if (from === at) return text[at - 1] > MARK;
    while (!seams[from] && !isBreak[text[to]]) to++;
    seams[from] ||= findSeam(text.slice(from, to)) || -1;
    return from + seams[from] === at;
  }

  /**
   * @param {number} from
   * @param {number} to
   * @returns {Part}
   */
  function part(from, to) {
    const size = limits[to] + 1 - limits[from];
    const empty = new Run(text, times(size, (i) => limits[from] + i));
    // The longest overlap that leaves a few ways to go on: 3 in 10,000 German names, 1 in 100.
    let entropy = 0;
    for (const letter of empty.next()) {
      const count = countOf(empty.after(letter));
      entropy -= count * log(count / size);
    }
    const overlap = Math.floor((size * log(size / 4)) / entropy) || 0;
    return { empty, overlap: Math.max(0, Math.min(3, overlap)) };
  }

  /** @param {Run} run */
  const atSeams = (run) => (run.atSeams ??= new Run(text, run.ends.filter(isSeam)));

  /** @param {Run} run how often a seam follows it, by a sample, and with a little doubt */
  function seamShare(run) {
    const { ends, step } = run;
    if (run.seamShare < 0) {
      const some = ends.filter((_, i) => i % (1 + (ends.length >> 4)) === 0);
      run.seamShare = some.filter((end) => isSeam(end + Number(step < 0))).length / (some.length + 1);
    }
    return run.seamShare;
  }

  const whole = memoize(() => part(0, groups.length)); // slow to make, and a writer seldom needs it
  const capitals = alphabet.map((letter, id) => ids.get(letter.toUpperCase()) ?? id);
  return {
    whole: () => whole(0),
    size: text.length,
    marks,
    spell,
    breaks,
    matches,
    usualLength: text.length / (groups.flat().length || 1) - 1,
    /** @param {number} group */
    group: (group) => part(group, group + 1),
    capitals,
    atSeams,
    seamShare,
    /**
     * How readily one side of a cut joins other names, from 0 to 1: an ending should be a true one,
     * and a stem should end as other stems do.
     * @type {(letters: number[], cut: number, keepsEnd: boolean) => number}
     */
    joins(letters, cut, keepsEnd) {
      const ending = matches(letters)[1][letters.length - cut];
      const { empty, overlap } = whole(0);
      const stem = empty.plus(letters, Math.max(0, cut - overlap), cut);
      const others = Math.max(0, countOf(keepsEnd ? ending : stem && atSeams(stem)) - 1);
      const share = ending ? seamShare(ending) : 0;
      const readiness = (share * others) / (others + (keepsEnd ? 25 : 4));
      return readiness * readiness * share;
    },
  };
}
