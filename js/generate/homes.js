// A proofread name is made from the real names of one region, its home. A blend, a point on the map
// and "anywhere" each say how likely every region is to be that.

import { memoizeLast } from "../core/collections.js";
import { sin, sum } from "../core/math.js";
import { createLexicon } from "../proofread/lexicon.js";
import { createProofreaders } from "../proofread/proofreader.js";
import { Run } from "../proofread/run.js";

/** @import { Place } from "../model/model.js" */
/** @import { Lexicon } from "../proofread/lexicon.js" */
/** @import { Proofreader, Proofreading } from "../proofread/proofreader.js" */
/** @import { About } from "./generator.js" */
/** @import { Shape } from "./search.js" */

/** @typedef {ReturnType<typeof createHomes>} Homes */

const MOST_RUNS = 1e6; // about 200 MB

/**
 * @param {About} about a pack that is proofread
 * @param {string[][]} taught the real names of each region, then those of no region
 * @param {string[]} alphabet
 */
export function createHomes({ proofreading, writing, regions }, taught, alphabet) {
  /** @type {Record<number, Lexicon>} */
  let lexicons = {};
  /** @type {Record<number, Proofreader[]>} */
  let proofreaders = {};
  let runsBefore = Run.made;

  /** @param {number} home */
  function settingsAt(home) {
    const own = /** @type {Proofreading} */ (regions[home]?.proofreading ?? proofreading);
    return writing ? { ...writing, overlap: own.overlap } : own; // the guide is the same for both
  }

  /** @param {number} home an index into `taught`, or −1 for the whole list */
  function lexiconAt(home) {
    const borrows = regions[home]?.borrows;
    const key = borrows ? home : -1;
    lexicons[key] ??= createLexicon(
      borrows ? [home, ...borrows].map((each) => taught[each] ?? []) : taught,
      alphabet,
    );
    return lexicons[key];
  }

  /** @param {number} home */
  function proofreadersAt(home) {
    // Like the prefixes, these only save time, and 246 countries' would take gigabytes.
    if (Run.made > runsBefore + MOST_RUNS)
      [lexicons, proofreaders, runsBefore] = [{}, {}, Run.made];
    if (!proofreaders[home]) {
      const lexicon = lexiconAt(home);
      const own = regions[home] ? lexicon.group(regions[home].borrows ? 0 : home) : lexicon.whole();
      proofreaders[home] = createProofreaders(settingsAt(home), lexicon, own, !!writing);
    }
    return proofreaders[home];
  }

  /**
   * The region of the nearest landmark, or −1.
   * @param {readonly number[]} at
   * @param {string} [wanted] a kind
   */
  function regionUnder([latitude, longitude], wanted) {
    const narrowing = sin(((90 - latitude) * Math.PI) / 180);
    let [found, least] = [-1, Infinity];
    regions.forEach(({ landmarks = [], kind }, region) => {
      if (wanted && kind !== wanted) return;
      for (let i = 0; i < landmarks.length; i += 2) {
        const north = landmarks[i] - latitude;
        const east = (((landmarks[i + 1] - longitude + 900) % 360) - 180) * narrowing;
        const distance = north * north + east * east;
        if (distance < least) [found, least] = [region, distance];
      }
    });
    return found;
  }

  /** For each region, how many of its names have the letters asked for, or else some of them. */
  const fitting = memoizeLast((/** @type {string} */ asked) => {
    const [startsWith, contains, endsWith] = /** @type {string[]} */ (JSON.parse(asked));
    for (let most = 8; ; most >>= 1) {
      const [start, middle] = [startsWith.slice(0, most), contains.slice(0, most)];
      const end = most ? endsWith.slice(-most) : "";
      /** @param {string} name */
      const fits = (name) => name.startsWith(start) && name.endsWith(end) && name.includes(middle);
      const counts = taught.map((names) => names.filter(fits).length);
      if (!most || sum(counts) > 2) return counts;
    }
  });

  /**
   * @param {Place} place
   * @param {Shape} shape
   * @returns {Place["regions"]} the weights need not sum to one
   */
  function homesOf(place, shape) {
    if (place.regions.length) return place.regions;
    if (place.at) return [[regionUnder(place.at), 1]];
    const asked = JSON.stringify([shape.startsWith.text, shape.contains.text, shape.endsWith.text]);
    return fitting(asked).map((count, home) => [home, count]);
  }

  /**
   * The place as the model is told it: further from "anywhere", which is the row before the first
   * region's. That gives an accent without a second pass for each letter.
   * @param {Place} place
   * @param {number} home
   * @returns {Place}
   */
  function stressed(place, home) {
    const { stress } = settingsAt(home);
    /** @type {Place["regions"]} */
    const shares = place.regions.map(([region, share]) => [region, share * (1 + stress)]);
    return stress && shares.length ? { ...place, regions: [[-1, -stress], ...shares] } : place;
  }

  return { stressed, homesOf, lexiconAt, regionUnder, proofreadersAt };
}
