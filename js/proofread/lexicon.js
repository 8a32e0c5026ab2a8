// The real names that a name is held against, and the seam of each word, where its stem meets its
// ending: Rosen|heim.

import { log, times } from "../core/math.js";
import { MARK } from "../model/model.js";
import { countOf, Run, variety } from "./run.js";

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
  /** @param {string} text a newline is the mark; unknown letters share the id after the last */
  function spell(text, /** @type {number[]} */ letters = []) {
    for (const letter of text) letters.push(ids.get(letter) ?? ids.size);
    return letters;
  }
  const text = [MARK];
  const limits = [0];
  for (const names of groups) limits.push(spell([...names, ""].join("\n"), text).length - 1);
  const breaks = spell("\n -").filter((id) => id < ids.size);
  const isBreak = alphabet.map((_, id) => breaks.includes(id));
  /** @type {number[]} */
  const gaps = [];
  for (let at = 0; at < text.length; at++) if (isBreak[text[at]]) gaps.push(at);
  /** @param {number[]} places */
  const runAt = (places, step = 1) => new Run({ text, places, step });
  const [starts, finishes] = [1, -1].map((step) =>
    runAt(
      gaps.map((gap) => gap + step),
      step,
    ),
  );
  const marks = runAt(gaps.filter((gap) => text[gap] === MARK).slice(0, -1));

  /**
   * The real beginnings of a word, and its real ends, each by length.
   * @param {number[]} word
   */
  const matches = (word, fewest = 1) => [
    starts.along(word, fewest),
    finishes.along([...word].reverse(), fewest),
  ];

  /**
   * A true ending follows many different letters, as `dorf` does and `orf` does not.
   * @param {number[]} word a real one
   */
  function findSeam(word) {
    const [heads, tails] = matches(word, 2); // what it alone has goes on in one way
    const { length } = word;
    let [seam, best] = [0, 0];
    for (let at = Math.min(3, length >> 1); at <= length - Math.min(2, length >> 1); at++) {
      const strength =
        variety(tails[length - at]) * Math.sqrt(Math.min(length - at, 4)) + variety(heads[at]) / 2;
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
    const empty = runAt(times(size, (i) => limits[from] + i));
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
  const atSeams = (run) => (run.atSeams ??= runAt(run.ends().filter(isSeam)));

  /** @param {Run} run how often a seam follows it, by a sample, and with a little doubt */
  function seamShare(run) {
    if (run.seamShare === undefined) {
      const some = run.ends().filter((_, i) => i % (1 + (run.count >> 4)) === 0);
      const seams = some.filter((end) => isSeam(end + Number(run.reading.step < 0)));
      run.seamShare = seams.length / (some.length + 1);
    }
    return run.seamShare;
  }

  /** @type {Part | undefined} slow to make, and a writer seldom needs it */
  let all;
  const whole = () => (all ??= part(0, groups.length));
  const capitals = alphabet.map((letter, id) => ids.get(letter.toUpperCase()) ?? id);
  return {
    whole,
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
      const { empty, overlap } = whole();
      const stem = empty.plus(letters, Math.max(0, cut - overlap), cut);
      const others = Math.max(0, countOf(keepsEnd ? ending : stem && atSeams(stem)) - 1);
      const share = ending ? seamShare(ending) : 0;
      const readiness = (share * others) / (others + (keepsEnd ? 25 : 4));
      return readiness * readiness * share;
    },
  };
}
