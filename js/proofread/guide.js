// Keeps a name on the track of real ones. It follows a real name up to a seam, may change there to
// the ending of another whose stem ends in the same letters, and follows that one to its end:
//
//   ·Rosen|heim·  and  ·Wolken|stein·  give  ·Rosenstein·
//
// The network still chooses every letter, among those that the guide leaves open.

/** @import { Lexicon, Part, Run } from "./lexicon.js" */

/**
 * @typedef {object} Track
 * @property {number[]} letters the last few
 * @property {Run} [run] the real beginning that is being followed
 * @property {Run[]} endings those that the name has changed to, or may change to now
 *
 * @typedef {(before: Track | undefined, letter: number) => Track} Guide
 */

const FEWEST_SEAMS = 0.2; // of the names that begin so, for that to be a stem

/**
 * @param {Lexicon} lexicon the names to begin like
 * @param {Part} ends the names to change to
 * @param {number} overlap how many letters the two must share
 * @param {boolean} isStrict or else it may change anywhere
 * @returns {Guide}
 */
export function createGuide(lexicon, ends, overlap, isStrict) {
  /** @type {(letters: number[], from?: number) => Run} the longest real run that they end in */
  const rejoin = (letters, from = 0) =>
    lexicon.empty.plus(letters, from) ?? rejoin(letters, from + 1);

  return (before, letter) => {
    const letters = [...(before?.letters ?? []), letter].slice(-overlap - 2);
    const endings = before?.endings.flatMap((ending) => ending.next().get(letter) ?? []) ?? [];
    // A letter that was asked for may leave every track. From there, the name starts afresh.
    const run = before?.run?.next().get(letter) ?? (endings.length ? undefined : rejoin(letters));
    if (run && (!isStrict || lexicon.seamShare(run) > FEWEST_SEAMS)) {
      const change = ends.empty.plus(letters, Math.max(0, letters.length - overlap));
      if (change) endings.push(isStrict ? lexicon.atSeams(change) : change);
    }
    return { letters, run, endings };
  };
}

/** @param {Track} track */
export const openLetters = ({ run, endings }) =>
  [run, ...endings].flatMap((each) => [...(each?.next().keys() ?? [])]);
