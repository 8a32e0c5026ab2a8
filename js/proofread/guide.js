// Keeps a name on the track of real ones. It follows the beginning of a real name, may change once
// to another that has the same last few letters, and follows that to its end:
//
//   ·Brieskow·  and  ·Drieschen·  give  ·Brieschen·
//
// The network still chooses every letter, among those that the guide leaves open.

/** @import { Lexicon, Run } from "./lexicon.js" */

/**
 * @typedef {object} Track
 * @property {number[]} letters the last few
 * @property {Run} run the real letters that are being followed
 * @property {Run} [change] the last few in the names that it may change to, until it has
 * @property {boolean} [hasChanged]
 *
 * @typedef {(before: Track | undefined, letter: number) => Track} Guide
 */

/**
 * @param {Lexicon} beginnings the names to begin like
 * @param {Lexicon} ends the names to change to
 * @param {number} overlap how many letters the two must share
 * @returns {Guide}
 */
export function createGuide(beginnings, ends, overlap) {
  /** @type {(letters: number[], from?: number) => Run} the longest real run that they end in */
  const rejoin = (letters, from = 0) =>
    beginnings.empty.plus(letters, from) ?? rejoin(letters, from + 1);

  return (before, letter) => {
    const letters = [...(before?.letters ?? []), letter].slice(-overlap - 1);
    const onward = before?.run.next().get(letter);
    if (onward && before?.hasChanged) return { letters, run: onward, hasChanged: true };
    const changed = !onward && before?.change?.next().get(letter);
    if (changed) return { letters, run: changed, hasChanged: true };
    // A letter that was asked for may leave every track. From there, the name starts afresh.
    const change = ends.empty.plus(letters, Math.max(0, letters.length - overlap));
    return { letters, run: onward ?? rejoin(letters), change };
  };
}

/** @param {Track} track */
export const openLetters = ({ run, change }) => [
  ...run.next().keys(),
  ...(change?.next().keys() ?? []),
];
