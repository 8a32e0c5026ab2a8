// Judges a name against the real ones of its region, and of the regions that it borrows from.

import { exp } from "../core/arithmetic.js";
import { createGuide } from "./guide.js";
import { countOf } from "./run.js";
import { signsOf } from "./signs.js";
import { findSlip } from "./slips.js";

/** @import { Lexicon, Part } from "./lexicon.js" */

/**
 * What a pack says about proofreading.
 * @typedef {object} Proofreading
 * @property {Record<string, number>} weights of each sign in a name's risk
 * @property {number} limit a name of this risk or less always passes
 * @property {number} variety how evenly names are spread: see `commonest`
 * @property {number} [overlap] letters that two names must share for a change, beyond the usual
 * @property {number} [effort] how many letters are drawn for a name, at most
 * @property {number} stress how much the model's sense of a region is exaggerated
 */

/**
 * @typedef {object} Verdict
 * @property {number} chance that the name passes, from 0 to 1
 * @property {string | null} slip what rules it out altogether
 * @property {number} risk the weighted sum of the signs, less the limit
 * @property {Record<string, number>} signs
 */

/**
 * @typedef {object} Proofreader
 * @property {import("./guide.js").Guide} [guide]
 * @property {number} [effort]
 * @property {number} warmth a factor on the temperature, for stress makes a model too sure
 * @property {number} commonest the highest chance that any one name should be drawn with
 * @property {(name: string, chances: number[][], given: string[], least?: number) => Verdict} judge
 *   `chances` are the model's before each letter and before the end, and `given` is what the caller
 *   asked for. A name whose chance is below `least` is not searched for slips.
 */

// A request that runs short of names goes down this list.
const LENIENCE = [
  { moreRisk: 0, lessOverlap: 0 },
  { moreRisk: 0.4, lessOverlap: 0 },
  { moreRisk: 0.8, lessOverlap: 1 },
  { moreRisk: 1.5, lessOverlap: 1 },
  { moreRisk: 3, lessOverlap: 2 },
  { moreRisk: Infinity, lessOverlap: Infinity },
];
const SHARPNESS = 7; // above the limit, a name's chance falls by this many nats for each 1 of risk
const USUAL_SHORTFALL = 0.17; // of the sign `elsewhere`
const FEWEST_LETTERS = 2000;
export const MOST_LENIENT = LENIENCE.length - 1;

/**
 * @param {Proofreading} proofreading
 * @param {Lexicon} lexicon all the names that the region may use
 * @param {Part} own the region's own
 * @param {boolean} isWriter
 * @returns {Proofreader[]} from the strictest to the most lenient
 */
export function createProofreaders(
  { weights, limit, variety, stress, effort, overlap = 0 },
  lexicon,
  own,
  isWriter,
) {
  // A name ends like one of its own region, unless that has too few for a choice of ends.
  const ends = countOf(own.empty) < FEWEST_LETTERS ? lexicon.whole() : own;
  /** @param {string} text */
  const count = (text) => countOf(lexicon.whole().empty.plus(lexicon.spell(text)));
  const shared = ends.overlap + 1 + overlap;
  const free = { lexicon, own: ends, weights, limit };
  // With letters that were asked for, few candidates fit. The soundest should win, and not the most
  // regional or the wordiest. Each then counts as falling a little short of its region.
  /** @type {typeof free} */
  const constrained = {
    ...free,
    weights: { ...weights, elsewhere: 0, several: Math.abs(weights.several ?? 0) },
    limit: limit - USUAL_SHORTFALL * (weights.elsewhere ?? 0),
  };

  return LENIENCE.map(({ moreRisk, lessOverlap }) => {
    const isGuided = lessOverlap <= shared;
    return {
      guide: isGuided ? createGuide(lexicon, ends.empty, shared - lessOverlap) : undefined,
      effort: lessOverlap ? undefined : effort,
      // A writer knows fewer names than the guide allows, so heat finds more before lenience has to.
      warmth: 1 + stress / 5 + (isWriter && isGuided ? Math.min(moreRisk * 1.5, 1) : 0),
      commonest: 1 / (variety * lexicon.size),
      judge(name, chances, given, least = 0) {
        const evidence = given.some(Boolean) ? constrained : free;
        const signs = signsOf(evidence, lexicon.spell(`\n${name}\n`), chances);
        let risk = -evidence.limit;
        for (const sign in signs) risk += (evidence.weights[sign] ?? 0) * signs[sign];
        const chance = exp(-SHARPNESS * Math.min(Math.max(0, risk - moreRisk), 50));
        const slip = (chance > least && findSlip(name, count, given)) || null;
        return { chance: slip ? 0 : chance, slip, risk, signs };
      },
    };
  });
}
