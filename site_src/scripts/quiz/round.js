// Dealing a round in which nothing but the spelling gives an answer away.
//
// Ten real names are drawn, and each gets an invented twin of the same shape from the same spot.
// Only then does chance pick which five show their twin. So a card's shape, its region and its
// place in the round are settled before its answer is, and say nothing about it.

import { fold, seededRandom } from "../../../js/inspect.js";

/** @typedef {import("../shared/worker/real-names.js").RealName} RealName */
/** @import { predictorAt } from "../shared/worker/predictors.js" */
/** @typedef {Awaited<ReturnType<typeof predictorAt>>} Predictor */
/** @typedef {Omit<RealName, "trainedOn"> & { real: boolean }} Card */

export const CARDS = 10;
const MOST_NAMES_TRIED = 30;

/**
 * Words, capitals, digits and punctuation: "Au am Rhein" has the shape "Aa a Aa".
 * @param {string} name
 */
export const shapeOf = (name) =>
  name
    .replace(/[\p{Ll}\p{Lo}\p{Lm}\p{M}]+/gu, "a")
    .replace(/[\p{Lu}\p{Lt}]/gu, "A")
    .replace(/\p{N}/gu, "0");

/**
 * Fisher–Yates, a step at a time, so that drawing ten of 170,000 takes ten steps.
 * @template Item
 * @param {Item[]} items
 * @param {() => number} random
 */
function* shuffled(items, random) {
  /** @type {Map<number, number>} */
  const swapped = new Map();
  for (let at = 0; at < items.length; at++) {
    const pick = at + Math.floor(random() * (items.length - at));
    yield items[swapped.get(pick) ?? pick];
    swapped.set(pick, swapped.get(at) ?? at);
  }
}

/**
 * @param {RealName} real
 * @param {Predictor} predictor
 * @param {() => number} random
 * @param {Set<string>} taken the folded names that are in the round already
 */
function inventTwin({ name, region, at }, { generator, conditioned }, random, taken) {
  const length = [...name].length;
  // Steering towards the first joint, such as "-" or " am ", makes a match far likelier.
  const contains = name.match(/[^\p{L}\p{M}]+(\p{Ll}+ )*/u)?.[0];
  const place = conditioned ? { region: region || undefined, at } : {};
  const shape = shapeOf(name);
  const accept = (/** @type {string} */ twin) => shapeOf(twin) === shape && !taken.has(fold(twin));
  try {
    return generator.name({
      ...place,
      contains,
      minLength: length,
      maxLength: length,
      accept,
      random,
    });
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code !== "exhausted") throw error;
  }
}

/**
 * @param {RealName[]} realNames
 * @param {Predictor} predictor
 * @param {string} seed
 * @returns {Card[]}
 */
export function dealRound(realNames, predictor, seed) {
  const random = seededRandom(`quiz/${seed}`);
  /** @type {Set<string>} */
  const taken = new Set();
  const pairs = [];
  let tried = 0;
  for (const real of shuffled(realNames, random)) {
    if (pairs.length === CARDS || tried++ === MOST_NAMES_TRIED) break;
    if (taken.has(fold(real.name)) || predictor.generator.checks.isBlocked(real.name)) continue;
    const twin = inventTwin(real, predictor, random, taken);
    if (!twin) continue;
    pairs.push({ ...real, twin });
    taken.add(fold(real.name)).add(fold(twin));
  }
  if (pairs.length < CARDS / 2) {
    throw Object.assign(new Error("Too few names have an invented twin."), { code: "round" });
  }

  // On a very short list the two halves overlap, and a name meets its own twin.
  const mixed = [...shuffled(pairs, random)];
  const cards = [
    ...mixed
      .slice(0, CARDS / 2)
      .map(({ name, region, at, note }) => ({ name, real: true, region, at, note })),
    ...mixed
      .slice(-CARDS / 2)
      .map(({ twin, region, at }) => ({ name: twin, real: false, region, at })),
  ];
  return [...shuffled(cards, random)];
}
