// The baseline: count which letter follows which, and smooth the counts by interpolated modified
// Kneser-Ney. The twin of train/models/counting.py. It needs only + − × ÷, so all engines agree.

import { log } from "../core/math.js";

/**
 * @typedef {object} Counting
 * @property {number} order it predicts a letter from the `order − 1` symbols before it
 * @property {string[]} alphabet
 * @property {(letters: ArrayLike<number>, length: number, out: Float64Array | number[]) => void} chances
 *   fills `out` with the chance of each letter after the first `length` of `letters`
 */

/**
 * @param {Iterable<string>} names a repeated name counts once
 * @param {string[]} alphabet every letter of the names; entry 0 is "", the start and end mark
 * @param {number} order
 * @returns {Counting}
 */
export function createCounting(names, alphabet, order) {
  const size = alphabet.length;
  const ids = new Map(alphabet.map((letter, id) => [letter, id]));

  // A tree of the runs of up to `order` symbols. Run 0 is the empty one; run 1 is the start mark.
  /** @type {Map<number, number>} parent × size + letter → run */
  const runs = new Map();
  const lastLetter = [0, 0];
  const runLength = [0, 1];
  const count = [0, 0];
  const firstChild = [0, 0];
  const sibling = [0, 0];

  for (const name of new Set(names)) {
    let contexts = [0, 1]; // the runs that end just before the letter, shortest first
    for (const letter of [...name, ""]) {
      const id = /** @type {number} */ (ids.get(letter));
      const ending = [0];
      for (let length = 0; length < order && length < contexts.length; length++) {
        const parent = contexts[length];
        let run = runs.get(parent * size + id);
        if (!run) {
          run = count.push(0) - 1;
          runs.set(parent * size + id, run);
          lastLetter.push(id);
          runLength.push(length + 1);
          firstChild.push(0);
          sibling.push(firstChild[parent]);
          firstChild[parent] = run;
          // A shorter run counts the contexts that it turns up in, not how often it does.
          if (length) count[ending[length]]++;
        }
        ending.push(run);
      }
      count[ending[ending.length - 1]]++;
      contexts = ending;
    }
  }

  // For each length, how many runs were counted 0 to 4 times; one imagined run steadies each.
  const tallies = Array.from({ length: order + 1 }, () => [1, 1, 1, 1, 1, 1]);
  for (let run = 2; run < count.length; run++) tallies[runLength[run]][Math.min(count[run], 5)]++;
  const discounts = tallies.map((tally) => {
    const ratio = tally[1] / (tally[1] + 2 * tally[2]);
    return [0, 1, 2, 3].map((times) =>
      Math.max(times - ((times + 1) * ratio * tally[times + 1]) / tally[times], times * 0.3),
    );
  });

  /** @type {Counting["chances"]} */
  function chances(letters, length, out) {
    out.fill(1 / size);
    for (let reach = 0; reach < order && reach <= length + 1; reach++) {
      /** @type {number | undefined} */
      let context = 0;
      for (let at = length - reach; at < length; at++) {
        context = at < 0 ? 1 : runs.get(context * size + letters[at]);
        if (!context) return;
      }
      const discount = discounts[reach + 1];
      let total = 0;
      let freed = 0;
      for (let run = firstChild[context]; run; run = sibling[run]) {
        total += count[run];
        freed += discount[Math.min(count[run], 3)];
      }
      for (let id = 0; id < size; id++) out[id] *= freed / total;
      for (let run = firstChild[context]; run; run = sibling[run]) {
        out[lastLetter[run]] += (count[run] - discount[Math.min(count[run], 3)]) / total;
      }
    }
  }

  return { order, alphabet, chances };
}

/**
 * The counting model in the form that `createGenerator` takes. It knows no regions.
 * @param {Counting} counting
 * @returns {import("./model.js").Model}
 */
export function countingModel({ alphabet, chances }) {
  const out = new Float64Array(alphabet.length);
  return {
    alphabet,
    regions: [],
    cost: 100 * alphabet.length,
    reader: () => (previous, letter) => {
      const letters = previous ? [...previous.letters, letter] : [];
      chances(letters, letters.length, out);
      return { letters, logits: Array.from(out, log) };
    },
  };
}
