// Keeps a name on the track of real ones. It follows the beginning of a real name, changes once to
// another, and follows that one to its end. It may change at a seam of both, if their stems end
// alike, or wherever the two share several letters:
//
//   ·Rosen|heim·  and  ·Wolken|stein·  give  ·Rosenstein·
//   ·Brieskow·    and  ·Drieschen·     give  ·Brieschen·
//
// The network still chooses every letter, among those that the guide leaves open.

/** @import { Lexicon } from "./lexicon.js" */
/** @import { Run } from "./run.js" */

/**
 * @typedef {object} Track
 * @property {Run[]} recent the name's last 0, 1, 2… letters, as far as the names to change to have them
 * @property {Run} [run] the real beginning that is being followed
 * @property {Run[]} endings those that the name has changed to, or may change to now
 * @property {number[]} open the letters that may come next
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
  /** @type {Track} */
  const start = { recent: [ends], run: lexicon.marks, endings: [], open: [] };

  return (before = start, letter) => {
    const recent = goOn(before.recent.slice(0, overlap), letter, [ends]);
    const endings = goOn(before.endings, letter, []);
    // A letter that was asked for may leave every track. From there, the name starts afresh.
    const run = before.run?.after(letter) ?? (endings.length ? undefined : recent.at(-1));
    const loose = overlap && recent[overlap - 1];
    if (run && loose && lexicon.seamShare(run) > FEWEST_SEAMS) endings.push(lexicon.atSeams(loose));
    if (run && recent[overlap]) endings.push(recent[overlap]);

    const open = run?.next().slice() ?? [];
    for (const ending of endings) {
      for (const next of ending.next()) if (!open.includes(next)) open.push(next);
    }
    return { recent, run, endings, open };
  };
}

/**
 * Adds to `longer` those runs that go on with the letter.
 * @type {(runs: Run[], letter: number, longer: Run[]) => Run[]}
 */
function goOn(runs, letter, longer) {
  for (const run of runs) {
    const next = run.after(letter);
    if (next) longer.push(next);
  }
  return longer;
}
