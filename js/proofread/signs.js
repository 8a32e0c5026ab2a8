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
  const { empty, breaks, usualLength } = lexicon;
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
  const isMisprint = !!(empty.plus(letters, 3) ?? empty.plus(letters, 0, letters.length - 3));
  return {
    ...ofTheModel(lexicon, letters, chances),
    ...ofTheSeam(lexicon, [MARK, ...word, MARK]),
    regional: regional(lexicon, own, letters),
    length: (letters.length - 2) / usualLength,
    shortWord: Math.max(0, Math.min(5, usualLength - 1) - word.length),
    longWord: Math.max(0, ...words.map(({ length }) => length - 11)),
    several,
    shortNewWord: isNew * Math.max(0, 8 - word.length),
    laterNewWord: isNew * Number(counts[0] > 0),
    commonFirstWord: log(1 + counts[0]),
    misprint: several * Number(isMisprint), // a real name but for its first or last two letters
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
 */
function ofTheModel({ breaks }, letters, chances) {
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
  return { surprise, surpriseAtEnd, worstLetter, passedStops };
}

/**
 * How well the name's real beginning meets its real end.
 * @param {Lexicon} lexicon
 * @param {number[]} letters
 */
function ofTheSeam({ empty, overlap }, letters) {
  const { length } = letters;
  /** @type {Run[]} by `at`: the letters before it, if a real name begins so */
  const heads = [];
  for (let /** @type {Run=} */ run = empty; run; run = run.next().get(letters[heads.length - 1])) {
    heads.push(run);
  }
  let [from, tail, seam, freeEnding, nearReal] = [length, empty, 0, 0, 0];
  for (let run = empty.plus(letters, from - 1); from && run; run = empty.plus(letters, from - 1)) {
    [from, tail] = [from - 1, run];
    if (!heads[from] || from < 2 || length - from < 3) continue;
    // Stems go on in many ways, and endings follow many letters: Rosen|dorf, but not Rose|ndorf.
    const ways = log(tail.openings());
    freeEnding = Math.max(freeEnding, ways);
    if (from > 3 && length - from > 3) seam = Math.max(seam, log(heads[from].next().size) * ways);
  }
  for (let at = Math.max(1, from - 1); at < Math.min(heads.length, length); at++) {
    const isLetter = at < length - 1;
    if (isLetter && heads[at].plus(letters, at + 1)) nearReal = 1;
    for (const other of heads[at].next().values()) {
      if (other.plus(letters, at) || (isLetter && other.plus(letters, at + 1))) nearReal = 1;
    }
  }
  let rarest = Infinity;
  for (let at = 0; at + 3 <= length; at++) {
    rarest = Math.min(rarest, empty.plus(letters, at, at + 2)?.ends.length ?? 0);
  }
  return {
    gap: Math.max(0, overlap - (heads.length - 1 - from)),
    seam,
    freeEnding,
    plainEnding: log(tail.ends.length), // its longest real ending is so short that many share it
    nearReal,
    rarestPair: log(Math.min(rarest, empty.ends.length) + 0.5),
    listSize: log(empty.ends.length),
  };
}
