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
 * @property {Run} open any letter that goes on from this may come next
 * @property {boolean} hasChanged
 *
 * @typedef {(before: Track | undefined, letter: number) => Track} Guide
 */

/**
 * @param {Lexicon} lexicon
 * @param {number} overlap how many letters the two names must share
 * @returns {Guide}
 */
export function createGuide({ empty }, overlap) {
  /** @type {(letters: number[], from: number) => Run} the longest real run that they end in */
  const ending = (letters, from) => empty.plus(letters, from) ?? ending(letters, from + 1);

  return (before, letter) => {
    const letters = [...(before?.letters ?? []), letter].slice(-overlap - 1);
    const onward = before?.run.next().get(letter);
    const changed = onward && !before?.hasChanged ? undefined : before?.open.next().get(letter);
    if (changed) return { letters, run: changed, open: changed, hasChanged: true };
    // A letter that was asked for may leave every track. From there, the name starts afresh.
    const open = ending(letters, Math.max(0, letters.length - overlap));
    return { letters, run: onward ?? ending(letters, 0), open, hasChanged: false };
  };
}
