// Draws a name from the model given that it has some shape, such as ending in "büttel".
//
// Drawing names until one fits would be right, but can take for ever. So a walk spells freely, and
// at each letter it also tries the wanted letters from there. That makes a candidate, whose weight
// is the model's chance of going on in just that way: "Bruns|büttel" is heavy, "Brunsb|büttel"
// weighs nothing. A candidate's priority is its weight over a random number, and the highest wins.
// A priority above 1 is what plain rejection sampling would have accepted, and ends the search.
//
// A proofreader's doubts lower a priority too. Without those or constraints, the first walk weighs
// 1 and wins: that is ordinary sampling.

import { pick } from "../core/random.js";
import { MARK } from "../model/model.js";
import { chancesAfter } from "./sampler.js";

/** @import { Prefix } from "./prefixes.js" */
/** @import { Random } from "../core/random.js" */
/** @import { Style } from "./sampler.js" */

/**
 * @typedef {{ text: string, letters: number[] }} Spelled
 * @typedef {object} Shape
 * @property {Spelled} startsWith
 * @property {Spelled} contains
 * @property {Spelled} endsWith
 * @property {number} minLength
 * @property {number} maxLength
 */

const LAST_RESORT = 0.05;
const WORTH_KEEPING = 4e-5; // a prefix that fewer walks come by is not remembered

/**
 * @param {Prefix} root
 * @param {Shape} shape
 * @param {Style} style
 * @param {Random} random
 * @param {(name: Prefix, least: number) => number} judge a name's chance of passing, or 0 if that
 *   is no more than `least`
 * @param {number} effort steps, after which the best candidate so far has to do
 * @returns {{ name: string | undefined, steps: number }} no name, if this effort found none
 */
export function search(root, shape, style, random, judge, effort = 200) {
  const { contains, endsWith, minLength, maxLength } = shape;
  /** @type {string | undefined} */
  let name;
  let best = 0; // the priority of `name`
  let heaviestMiddle = 0; // the greatest weight of a candidate just after `contains`
  let steps = 0;

  /**
   * Russian roulette: a candidate lighter than `bar` is dropped, or goes on as heavy as `bar`.
   * On average its weight is unchanged, but hopeless ones cost no more steps.
   * @param {number} weight
   * @param {number} bar
   */
  const gamble = (weight, bar) => (weight >= bar ? weight : random() * bar < weight ? bar : 0);

  /**
   * A letter that the caller asked for is possible even where it is too rare to be drawn, but
   * then counts for less than it would, so that any place where it comes naturally is preferred.
   * @param {Prefix} prefix
   * @param {number} letter
   */
  const chanceOf = (prefix, letter) =>
    chancesAfter(prefix, style)[letter] || LAST_RESORT * prefix.own()[letter];

  /**
   * @param {Prefix} prefix
   * @param {number} weight
   */
  function offer(prefix, weight) {
    const priority = weight / (1 - random());
    const chance = priority > best && prefix.length >= minLength && judge(prefix, best / priority);
    if (chance) {
      best = priority * chance;
      name = prefix.text;
    }
  }

  /**
   * Goes on from `from` with the wanted letters, of which the first `overlap` are there already.
   * @param {Prefix} from
   * @param {number} startWeight
   * @param {Spelled} wanted
   * @param {number} overlap
   * @param {number} visits the share of walks that come by `from`
   */
  function attempt(from, startWeight, wanted, overlap, visits) {
    const isEnding = wanted === endsWith;
    const length = from.length + wanted.letters.length - overlap;
    if (length > maxLength || (isEnding && length < minLength)) return;
    const isOddStart = !from.length && !chancesAfter(from, style)[wanted.letters[0]];
    if (isOddStart && /^\p{Ll}/u.test(wanted.text)) return; // "berg" may not begin a name
    const bar = isEnding ? best : Math.max(best, heaviestMiddle);
    let prefix = from;
    let weight = startWeight;
    for (const letter of wanted.letters.slice(overlap)) {
      // A name with the letters twice belongs to the first time, or it would count double.
      if (!isEnding && prefix.text.includes(wanted.text)) return;
      weight = gamble(weight * chanceOf(prefix, letter), bar);
      if (!weight) return;
      steps++;
      prefix = prefix.plus(letter, visits * weight > WORTH_KEEPING * bar);
    }
    if (isEnding) return offer(prefix, weight * chanceOf(prefix, MARK));
    heaviestMiddle = Math.max(heaviestMiddle, weight);
    walk(prefix, weight, 0);
  }

  /**
   * Spells freely, on the way to the next thing that the name still lacks.
   * @param {Prefix} from
   * @param {number} startWeight
   * @param {number} startVisits
   */
  function walk(from, startWeight, startVisits) {
    const wanted = from.text.includes(contains.text) ? endsWith : contains;
    const size = wanted.letters.length;
    for (let overlap = 1, part = from; overlap <= size && part.parent; overlap++) {
      part = part.parent;
      const fits = wanted.text.startsWith(from.text.slice(part.text.length));
      if (fits) attempt(from, startWeight, wanted, overlap, startVisits);
    }

    const shortest = minLength - endsWith.letters.length;
    for (let prefix = from, weight = startWeight, visits = startVisits; ; ) {
      steps++;
      if (size) attempt(prefix, weight, wanted, 0, visits);
      const chances = chancesAfter(prefix, style);
      if (prefix.length + size >= maxLength) {
        if (!size) offer(prefix, weight * chances[MARK]);
        return;
      }
      // Where it is too early to end, the walk may not, and its weight pays for that.
      const barred = prefix.length < shortest ? chances[MARK] : 0;
      if (barred) weight = gamble(weight * (1 - barred), best);
      const letter = pick(chances, random() * (1 - barred), barred ? 1 : 0);
      if (letter === MARK && !size) offer(prefix, weight);
      if (letter <= MARK || !weight) return;
      visits *= chances[letter];
      prefix = prefix.plus(letter, visits > WORTH_KEEPING);
      if (wanted === contains && prefix.text.endsWith(contains.text)) return;
    }
  }

  const start = shape.startsWith.letters.reduce((prefix, letter) => prefix.plus(letter), root);
  while (best < 1 && steps < effort) walk(start, 1, 1);
  return { name, steps };
}
