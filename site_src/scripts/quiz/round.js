// Dealing a round in which nothing but the spelling gives an answer away.
//
// Names are invented freely, as anywhere else, and each gets a real twin of the same shape from the
// same region. Only then does chance pick which five pairs show their real name. So a card's shape,
// its region and its place in the round are settled before its answer is, and say nothing about it.
// The other way round, a name that had to fit an odd real one would often come out garbled.

import { fold, seededRandom } from "../../../js/inspect.js";
import { partOf } from "../shared/worker/real-names.js";

/** @typedef {import("../shared/worker/real-names.js").RealName} RealName */
/** @import { predictorAt } from "../shared/worker/predictors.js" */
/** @typedef {Awaited<ReturnType<typeof predictorAt>>} Predictor */
/** @typedef {Omit<RealName, "trainedOn"> & { real: boolean }} Card */
/** @typedef {{ real: Card, invented: Card, risk: number, surprise: number }} Pair */

export const CARDS = 10;
// Spare pairs, so that some can be left out: the likeliest names, which most often exist without
// being on any list, and those that the proofreader likes least.
const [TOO_LIKELY, TOO_RISKY] = [5, 3];
const PAIRS = CARDS + TOO_LIKELY + TOO_RISKY;
const MOST_TRIES = 100;
const HIGH_RISK = 0.5; // put up with only in the second half of the tries
const MOST_DEAD_ENDS = 3; // at each, the generator has searched for half a second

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
 * Fisher–Yates, a step at a time, so that drawing one of thousands takes one step.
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
 * @param {RealName} spot the real place for which a name is invented
 * @param {Predictor} predictor
 * @param {() => number} random
 * @param {Set<string>} taken the folded names that are in the round already
 * @returns {Omit<Pair, "real"> | undefined} nothing, if there are no more names for that spot
 */
function inventFor({ region, kind, at }, { generator, conditioned }, random, taken) {
  const where = conditioned ? { region: region || undefined, kind, at } : {};
  // A counting model knows no regions, so it does not know which languages to check.
  const accept = (/** @type {string} */ name) =>
    !generator.checks.isBlocked(name, [partOf({ region, kind })]);
  try {
    const name = generator.name({ ...where, accept, exclude: [...taken], random });
    const { risk } = generator.proofread(name, where);
    const { loss, letters } = generator.score(name, where);
    return { invented: { name, real: false, region, at }, risk, surprise: loss * letters.length };
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code !== "exhausted") throw error;
  }
}

/**
 * @param {Card} invented
 * @param {RealName[]} realNames
 */
function twinsOf({ name, region }, realNames) {
  const shape = shapeOf(name);
  return realNames.filter(
    (row) =>
      row.name.length === name.length && row.region === region && shapeOf(row.name) === shape,
  );
}

/**
 * @param {RealName[]} realNames
 * @param {Predictor} predictor
 * @param {() => number} random
 */
function findPairs(realNames, predictor, random) {
  /** @type {Set<string>} */
  const taken = new Set();
  /** @type {Pair[]} */
  const pairs = [];
  const isFit = (/** @type {RealName} */ row) =>
    !taken.has(fold(row.name)) && !predictor.generator.checks.isBlocked(row.name, [partOf(row)]);

  let deadEnds = 0;
  for (let tries = 0; realNames.length && tries < MOST_TRIES && pairs.length < PAIRS; tries++) {
    const spot = realNames[Math.floor(random() * realNames.length)];
    const half = inventFor(spot, predictor, random, taken);
    if (!half && ++deadEnds === MOST_DEAD_ENDS) break;
    if (!half || (half.risk > HIGH_RISK && tries < MOST_TRIES / 2)) continue;
    for (const twin of shuffled(twinsOf(half.invented, realNames), random)) {
      if (!isFit(twin)) continue;
      const { name, region, at, note } = twin;
      pairs.push({ ...half, real: { name, real: true, region, at, note } });
      taken.add(fold(name)).add(fold(half.invented.name));
      break;
    }
  }
  return pairs;
}

/**
 * @param {RealName[]} realNames
 * @param {Predictor} predictor
 * @param {string} seed
 * @returns {Card[]}
 */
export function dealRound(realNames, predictor, seed) {
  const random = seededRandom(`quiz/${seed}`);
  const pairs = findPairs(realNames, predictor, random)
    .sort((a, b) => b.surprise - a.surprise)
    .slice(0, CARDS + TOO_RISKY)
    .sort((a, b) => a.risk - b.risk)
    .slice(0, CARDS);
  if (pairs.length < CARDS / 2) {
    throw Object.assign(new Error("Too few names have a twin."), { code: "round" });
  }

  // On a very short list the two halves overlap, and a name meets its own twin.
  const mixed = [...shuffled(pairs, random)];
  const cards = [
    ...mixed.slice(0, CARDS / 2).map(({ real }) => real),
    ...mixed.slice(-CARDS / 2).map(({ invented }) => invented),
  ];
  return [...shuffled(cards, random)];
}
