// Keeps a name on the track of real ones. It follows the beginning of a real name, changes once to
// another, and follows that one to its end. It may change at a seam of both, if their stems end
// alike, or wherever the two share several letters:
//
//   ·Rosen|heim·  and  ·Wolken|stein·  give  ·Rosenstein·
//   ·Brieskow·    and  ·Drieschen·     give  ·Brieschen·
//
// The network still chooses every letter, among those that the guide leaves open.

/** @import { Lexicon, Run } from "./lexicon.js" */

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
 * @param {Run} ends the names to change to
 * @param {number} overlap how many letters the two must share; at a seam, one fewer
 * @returns {Guide}
 */
export function createGuide(lexicon, ends, overlap) {
  /** @type {(letters: number[], from?: number) => Run} the longest real run that they end in */
  const rejoin = (letters, from = 0) =>
    lexicon.empty.plus(letters, from) ?? rejoin(letters, from + 1);

  return (before, letter) => {
    const letters = [...(before?.letters ?? []), letter].slice(-overlap - 1);
    const endings = before?.endings.flatMap((ending) => ending.next().get(letter) ?? []) ?? [];
    // A letter that was asked for may leave every track. From there, the name starts afresh.
    const run = before?.run?.next().get(letter) ?? (endings.length ? undefined : rejoin(letters));
    /** @param {number} count */
    const sharing = (count) => run && ends.plus(letters, Math.max(0, letters.length - count));
    const [loose, close] = [sharing(overlap - 1), sharing(overlap)];
    if (run && loose && lexicon.seamShare(run) > FEWEST_SEAMS) endings.push(lexicon.atSeams(loose));
    if (close) endings.push(close);
    return { letters, run, endings };
  };
}

/** @param {Track} track */
export const openLetters = ({ run, endings }) =>
  [run, ...endings].flatMap((each) => [...(each?.next().keys() ?? [])]);
