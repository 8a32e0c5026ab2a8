// What the proofreader notices about a name. Each sign is a number, and none knows any language.
// Counts are taken as logarithms.

import { log } from "../core/math.js";
import { MARK } from "../model/model.js";

/** @import { Lexicon, Part, Run } from "./lexicon.js" */

const REGIONAL_ENOUGH = 0.4; // nats a letter

/**
 * @param {Lexicon} lexicon
 * @param {Part} own the part of it that is the region's own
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
  return {
    ...ofTheModel(lexicon, letters, chances, words.length),
    ...ofTheSeam(lexicon, word),
    rarestPair: rarest(lexicon, word, 2),
    rarestFour: rarest(lexicon, word, 4),
    echo: Number(/(...).*\1/s.test(String.fromCharCode(...word.map(lexicon.capital)))), // Bornborn
    length: (letters.length - 2) / usualLength,
    several,
    commonFirstWord: log(1 + counts[0]),
    elsewhere: elsewhere(lexicon, own, [MARK, ...word, MARK]),
  };
}

/** @param {Run | undefined} run */
const logCount = (run) => log(0.5 + (run?.ends.length ?? 0));

/** @type {(lexicon: Lexicon, word: number[], length: number) => number} of its runs so long */
function rarest({ empty }, word, length) {
  const letters = [MARK, ...word, MARK];
  let least = logCount(empty);
  for (let at = 0; at + length <= letters.length; at++) {
    least = Math.min(least, logCount(empty.plus(letters, at, at + length)));
  }
  return least;
}

/**
 * How often real names have these letters as a word.
 * @param {Lexicon} lexicon
 * @param {number[]} word
 */
function wordCount({ matches, breaks }, word) {
  const after = matches(word)[0][word.length]?.next();
  return breaks.reduce((count, gap) => count + (after?.get(gap)?.ends.length ?? 0), 0);
}

/**
 * By how much the word's runs of four letters fall short of being its region's own.
 * @type {(lexicon: Lexicon, own: Part, letters: number[]) => number}
 */
function elsewhere(lexicon, own, letters) {
  const share = own.empty.ends.length / lexicon.empty.ends.length;
  if (share > 0.5) return 0;
  let odds = 1;
  for (let at = 0; at + 4 <= letters.length; at++) {
    const [here, everywhere] = [own, lexicon].map(
      ({ empty }) => empty.plus(letters, at, at + 4)?.ends.length ?? 0,
    );
    odds *= (here + 1) / (everywhere * share + 1);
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
 * @param {number[]} word
 */
function ofTheSeam({ matches, seamShare }, word) {
  const { length } = word;
  const [heads, tails] = matches(word);
  const [head, tail] = [heads.length - 1, tails.length - 1]; // the lengths of the longest
  let [trueEnding, commonEnding, analogy, endingLength, bestSeam] = [0, 0, 0, 0, 0];
  for (let at = Math.max(1, length - tail); at <= Math.min(head, length - 1); at++) {
    const [stem, ending] = [heads[at], tails[length - at]];
    const seam = seamShare(stem) * seamShare(ending);
    if (seam > bestSeam) [bestSeam, endingLength] = [seam, Math.min(length - at, 6)];
    if (at < 3 || length - at < 2) continue;
    trueEnding = Math.max(trueEnding, seamShare(ending));
    // The stem takes other endings, and the ending other stems.
    analogy = Math.max(analogy, log(stem.next().size) * log(ending.next().size));
    if (length - at > 2) commonEnding = Math.max(commonEnding, logCount(ending));
  }
  return {
    trueEnding,
    commonEnding,
    analogy,
    endingLength,
    head: Math.min(head, 8), // a long one is a real name that was cut off, or added to
    tail: Math.min(tail, 8),
    plainHead: logCount(heads[head]), // even the longest is so short that many names share it
    plainTail: logCount(tails[tail]),
    usualStart: logCount(heads[4]),
    newInitial: Number(tail >= length - 1),
    nearReal: Number(isOneEditAway(heads, word, length - tail)),
  };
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
    for (const other of heads[at].next().values()) {
      if (other.plus(letters, at) || (isLetter && other.plus(letters, at + 1))) return true;
    }
  }
  return false;
}
