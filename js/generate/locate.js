// Where a name sounds at home: Bayes' rule, with each region's share of the real names.
//
// Reading a name once for each of 246 countries is slow, and most of them are hopeless. So it is
// always the likeliest region that reads its next letter. When the steps are spent, a letter that a
// region has not read counts as a little less likely there than it is anywhere.

import { softmax } from "../core/arithmetic.js";
import { memoize, memoizeLast } from "../core/collections.js";
import { log, nats, sum } from "../core/math.js";
import { ANYWHERE, MARK } from "../model/model.js";

/** @import { Speller } from "./constraints.js" */
/** @import { Forest, Prefix } from "./prefixes.js" */

const MOST_STEPS = 600; // enough for 16 regions to read 37 letters to the end
const DOUBT = 0.2; // nats for each unread letter

/**
 * @param {Forest} forest
 * @param {Speller} spell
 * @param {{ index: number, region: string, names: number }[]} parts of the list
 * @param {boolean} isExact whether every region reads every letter
 * @returns {(name: string) => (region: string) => number} gives the chance of each region
 */
export function createLocator(forest, spell, parts, isExact) {
  const rootOf = memoize((/** @type {number} */ index) => forest.root({ regions: [[index, 1]] }));

  /** @param {string} name */
  function locate(name) {
    const { letters } = spell(name, "name");
    const anywhere = forest.read(letters, ANYWHERE).history();
    /** @param {Prefix} prefix by how much its region beats the guess at the next letter */
    const gain = (prefix) => {
      const letter = letters[prefix.length] ?? MARK;
      return nats(anywhere[prefix.length][letter]) - nats(prefix.own()[letter]) + DOUBT;
    };

    const rivals = parts
      .filter(({ region }) => region)
      .map(({ index, region, names }) => {
        const prefix = rootOf(index);
        return { region, prefix, score: log(names || 1) + gain(prefix) };
      });
    for (let steps = 0; isExact || steps < MOST_STEPS; steps++) {
      let best;
      for (const rival of rivals) {
        if (rival.prefix.length < letters.length && !(best && best.score >= rival.score))
          best = rival;
      }
      if (!best) break;
      best.prefix = best.prefix.plus(letters[best.prefix.length], false);
      best.score += gain(best.prefix);
    }

    const chances = rivals.map(({ score }) => score);
    softmax(chances, chances);
    return (/** @type {string} */ region) =>
      sum(chances.filter((_, i) => rivals[i].region === region));
  }
  return memoizeLast(locate); // `like` asks about one name again and again
}
