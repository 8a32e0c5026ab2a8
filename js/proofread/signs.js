// What the proofreader notices about a name. Each sign is a number, and none knows any language.
// Counts are taken as logarithms.

import { log, nats, sum } from "../core/math.js";
import { MARK } from "../model/model.js";
import { countOf, variety } from "./run.js";

/** @import { Lexicon, Part } from "./lexicon.js" */
/** @import { Run } from "./run.js" */

const REGIONAL_ENOUGH = 0.4; // nats a letter

/**
 * What the signs are read from.
 * @typedef {object} Evidence
 * @property {Lexicon} lexicon
 * @property {Part} own the part of it that is the region's own
 * @property {Record<string, number>} weights a costly sign that has none is not worked out
 */

/**
 * @param {Evidence} evidence
 * @param {number[]} letters with both marks
 * @param {number[][]} chances the model's, before each letter but the first mark
 * @returns {Record<string, number>}
 */
export function signsOf({ lexicon, own, weights }, letters, chances) {
  /** @type {number[][]} */
  const words = [];
  for (let at = 0; at < letters.length - 1; at++) {
    if (lexicon.breaks.includes(letters[at])) words.push([]);
    else words[words.length - 1].push(letters[at]);
  }
  const several = Number(words.length > 1);
  const counts = words.map((word) => several && wordCount(lexicon, word));
  // Of several words, it is the new one that may be garbled. It is judged as a name of its own.
  const word = words[counts.indexOf(Math.min(...counts))];
  const marked = [MARK, ...word, MARK];
  const [heads, tails] = lexicon.matches(word);
  const [head, tail] = [heads.length - 1, tails.length - 1]; // the lengths of the longest

  const signs = {
    head: Math.min(head, 8), // a long one is a real name that was cut off, or added to
    tail: Math.min(tail, 8),
    plainHead: logCount(heads[head]), // even the longest is so short that many names share it
    plainTail: logCount(tails[tail]),
    usualStart: logCount(heads[4]),
    newInitial: Number(tail >= word.length - 1),
    nearReal: weights.nearReal ? Number(isOneEditAway(heads, word, word.length - tail)) : 0,
    rarestPair: weights.rarestPair ? rarest(lexicon.whole(), marked, 2) : 0,
    rarestFour: weights.rarestFour ? rarest(lexicon.whole(), marked, 4) : 0,
    echo: Number(/(...).*\1/s.test(String.fromCharCode(...word.map((id) => lexicon.capitals[id])))),
    length: (letters.length - 2) / lexicon.usualLength,
    several,
    commonFirstWord: log(1 + counts[0]),
    elsewhere: weights.elsewhere ? elsewhere(lexicon.whole(), own, marked) : 0,
  };
  return Object.assign(
    signs,
    ofTheModel(lexicon, letters, chances, words.length),
    ofTheSeam(lexicon, word.length, heads, tails),
  );
}

/** @param {Run | undefined} run */
const logCount = (run) => log(0.5 + countOf(run));

/** @type {(part: Part, letters: number[], length: number) => number} of their runs so long */
function rarest({ empty }, letters, length) {
  let least = countOf(empty);
  for (let at = 0; at + length <= letters.length; at++) {
    least = Math.min(least, countOf(empty.plus(letters, at, at + length)));
  }
  return log(0.5 + least);
}

/**
 * How often real names have these letters as a word.
 * @param {Lexicon} lexicon
 * @param {number[]} word
 */
function wordCount({ matches, breaks }, word) {
  const run = matches(word)[0][word.length];
  return sum(breaks.map((gap) => countOf(run?.after(gap))));
}

/**
 * By how much the word's runs of four letters fall short of being its region's own.
 * @type {(whole: Part, own: Part, letters: number[]) => number}
 */
function elsewhere(whole, own, letters) {
  const share = countOf(own.empty) / countOf(whole.empty);
  if (share > 0.5) return 0;
  let odds = 1;
  for (let at = 0; at + 4 <= letters.length; at++) {
    const here = countOf(own.empty.plus(letters, at, at + 4));
    odds *= (here + 1) / (countOf(whole.empty.plus(letters, at, at + 4)) * share + 1);
  }
  return Math.max(0, REGIONAL_ENOUGH - log(odds) / (letters.length - 2 || 1));
}

/**
 * How the model took to the name.
 * @param {Lexicon} lexicon
 * @param {number[]} letters
 * @param {number[][]} chances
 * @param {number} words
 */
function ofTheModel({ breaks }, letters, chances, words) {
  let [whole, worst, goesOn] = [1, 1, 1];
  chances.forEach((own, at) => {
    const letter = letters[at + 1];
    whole *= own[letter];
    if (!at || letter === MARK) return;
    let [favourite, stop] = [0, 0];
    for (let i = 0; i < own.length; i++) if (own[i] > favourite) favourite = own[i];
    worst = Math.min(worst, own[letter] / favourite);
    // A word that goes on where it might well have ended has a pile-up of endings.
    for (const gap of breaks) stop += own[gap];
    if (!breaks.includes(letter)) goesOn *= 1.001 - stop;
  });
  return {
    surprise: nats(whole) / words,
    surpriseAtEnd: nats(chances[chances.length - 1][MARK]),
    worstLetter: nats(worst),
    passedStops: nats(goesOn),
  };
}

/**
 * How well a word's real beginning meets its real end.
 * @param {Lexicon} lexicon
 * @param {number} length of the word
 * @param {Run[]} heads
 * @param {Run[]} tails
 */
function ofTheSeam({ seamShare }, length, heads, tails) {
  let [trueEnding, commonEnding, analogy, endingLength, bestSeam] = [0, 0, 0, 0, 0];
  for (let at = Math.max(1, length + 1 - tails.length); at < Math.min(heads.length, length); at++) {
    const [stem, ending] = [heads[at], tails[length - at]];
    const seam = seamShare(stem) * seamShare(ending);
    if (seam > bestSeam) [bestSeam, endingLength] = [seam, Math.min(length - at, 6)];
    if (at < 3 || length - at < 2) continue;
    trueEnding = Math.max(trueEnding, seamShare(ending));
    // The stem takes other endings, and the ending other stems.
    analogy = Math.max(analogy, variety(stem) * variety(ending));
    if (length - at > 2) commonEnding = Math.max(commonEnding, logCount(ending));
  }
  return { trueEnding, commonEnding, analogy, endingLength };
}

/**
 * @param {Run[]} heads
 * @param {number[]} word
 * @param {number} from where its longest real end begins
 */
function isOneEditAway(heads, word, from) {
  const letters = [...word, MARK];
  for (let at = Math.max(0, from - 1); at < heads.length; at++) {
    const isLetter = at < word.length;
    if (isLetter && heads[at].plus(letters, at + 1)) return true;
    for (const letter of heads[at].next()) {
      const other = heads[at].after(letter);
      if (other?.plus(letters, at) || (isLetter && other?.plus(letters, at + 1))) return true;
    }
  }
  return false;
}
