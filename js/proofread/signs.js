// What the proofreader notices about a name. Each sign is a number, and none knows any language.
// Counts are taken as logarithms.

import { log } from "../core/math.js";
import { MARK } from "../model/model.js";

/** @import { Lexicon, Run } from "./lexicon.js" */

/**
 * @param {Lexicon} lexicon
 * @param {Lexicon} own the part of it that is the region's own
 * @param {number[]} letters with both marks
 * @param {number[][]} chances the model's, before each letter but the first mark
 * @returns {Record<string, number>}
 */
export function signsOf(lexicon, own, letters, chances) {
  const { breaks, usualLength } = lexicon;
  /** @type {number[][]} */
  const words = [];
  for (const letter of letters.slice(0, -1)) {
    if (breaks.includes(letter)) words.push([]);
    else words[words.length - 1].push(letter);
  }
  const several = Number(words.length > 1);
  const counts = words.map((word) => several && wordCount(lexicon, word));
  // Of several words, it is the new one that may be garbled. It is judged as a name of its own.
  const word = words[counts.indexOf(Math.min(...counts))];
  const isNew = several * Number(counts.includes(0));
  return {
    ...ofTheModel(lexicon, letters, chances, words.length),
    ...ofTheSeam(lexicon, [MARK, ...word, MARK]),
    regional: regional(lexicon, own, letters),
    length: (letters.length - 2) / usualLength,
    shortWord: Math.max(0, Math.min(5, usualLength - 1) - word.length),
    longWord: Math.max(0, ...words.map(({ length }) => length - 11)),
    several,
    shortNewWord: isNew * Math.max(0, 8 - word.length),
    laterNewWord: isNew * Number(counts[0] > 0),
    commonFirstWord: log(1 + counts[0]),
  };
}

/**
 * How often real names have these letters as a word.
 * @param {Lexicon} lexicon
 * @param {number[]} word
 */
function wordCount({ empty, breaks }, word) {
  let count = 0;
  for (const before of breaks) {
    const run = empty.plus([before, ...word]);
    for (const after of breaks) count += run?.plus([after])?.ends.length ?? 0;
  }
  return count;
}

/**
 * How much commoner the name's runs of three letters are in its region than in the whole list.
 * @type {(lexicon: Lexicon, own: Lexicon, letters: number[]) => number}
 */
function regional(lexicon, own, letters) {
  const share = own.empty.ends.length / lexicon.empty.ends.length;
  let odds = 1;
  for (let at = 0; share < 1 && at + 3 <= letters.length; at++) {
    const [here, everywhere] = [own, lexicon].map(
      ({ empty }) => empty.plus(letters, at, at + 3)?.ends.length ?? 0,
    );
    odds *= (here + 1) / (everywhere * share + 1);
  }
  return log(odds) / (letters.length - 2 || 1);
}

/**
 * How the model took to the name.
 * @param {Lexicon} lexicon
 * @param {number[]} letters
 * @param {number[][]} chances
 * @param {number} words
 */
function ofTheModel({ breaks }, letters, chances, words) {
  let [surprise, surpriseAtEnd, worstLetter, passedStops] = [0, 0, 0, 0];
  chances.forEach((own, at) => {
    const letter = letters[at + 1];
    const nats = -log(own[letter] || 1e-30);
    surprise += nats;
    if (letter === MARK) surpriseAtEnd = nats;
    else if (at) {
      let favourite = 0;
      for (let i = 0; i < own.length; i++) if (own[i] > favourite) favourite = own[i];
      worstLetter = Math.max(worstLetter, nats + log(favourite));
      // A word that goes on where it might well have ended has a pile-up of endings.
      const stop = breaks.reduce((total, id) => total + own[id], 0);
      if (!breaks.includes(letter)) passedStops -= log(1.001 - stop);
    }
  });
  return { surprise: surprise / words, surpriseAtEnd, worstLetter, passedStops };
}

/**
 * How well a word's real beginning meets its real end.
 * @param {Lexicon} lexicon
 * @param {number[]} letters
 */
function ofTheSeam(lexicon, letters) {
  const { empty, overlap } = lexicon;
  const { length } = letters;
  /** @type {Run[]} by `at`: the letters before it, if a real name begins so */
  const heads = [];
  for (let /** @type {Run=} */ run = empty; run; run = run.next().get(letters[heads.length - 1])) {
    heads.push(run);
  }
  let [from, tail, freeEnding, commonEnding, analogy, compound] = [length, empty, 0, 0, 0, 0];
  for (let run = empty.plus(letters, from - 1); from && run; run = empty.plus(letters, from - 1)) {
    [from, tail] = [from - 1, run];
    const head = heads[from];
    if (!head || from < 2 || length - from < 3) continue;
    // A true ending follows many letters, and a true stem takes other true endings: Rosen|dorf.
    const ways = log(tail.openings());
    freeEnding = Math.max(freeEnding, ways);
    if (from < 4) continue;
    analogy = Math.max(analogy, ways * log(1 + head.endings(empty)));
    if (length - from < 4) continue;
    commonEnding = Math.max(commonEnding, log(tail.ends.length));
    const asName = [MARK, lexicon.capital(letters[from]), ...letters.slice(from + 1)];
    if (head.next().has(MARK) && empty.plus(asName)) compound = 1;
  }
  let rarest = empty.ends.length;
  for (let at = 0; at + 3 <= length; at++) {
    rarest = Math.min(rarest, empty.plus(letters, at, at + 2)?.ends.length ?? 0);
  }
  return {
    gap: Math.max(0, overlap - (heads.length - 1 - from)),
    freeEnding,
    commonEnding,
    analogy,
    compound, // of two whole names
    plainEnding: log(tail.ends.length), // its longest real ending is so short that many share it
    nearReal: Number(isOneEditAway(heads, letters, from)),
    newInitial: Number(from <= 2), // it is the end of a real name, but for its first letter
    rarestPair: log(rarest + 0.5),
    listSize: log(empty.ends.length), // against which all the counts are large or small
  };
}

/**
 * @param {Run[]} heads
 * @param {number[]} letters
 * @param {number} from where their longest real end begins
 */
function isOneEditAway(heads, letters, from) {
  for (let at = Math.max(1, from - 1); at < Math.min(heads.length, letters.length); at++) {
    const isLetter = at < letters.length - 1;
    if (isLetter && heads[at].plus(letters, at + 1)) return true;
    for (const other of heads[at].next().values()) {
      if (other.plus(letters, at) || (isLetter && other.plus(letters, at + 1))) return true;
    }
  }
  return false;
}
