import { LONGEST_NAME, pick } from "../../../js/inspect.js";
import { predictorAt } from "../shared/worker/predictors.js";

/** @typedef {{ text: string, region: string, temperature: number }} Spelling */

const MOST_TRIES = 50;

/**
 * @param {string} url
 * @param {string} predictor
 * @param {Spelling} spelling
 */
async function prepare(url, predictor, { text, region, temperature }) {
  const { generator, conditioned } = await predictorAt(url, predictor, region);
  const where = conditioned && region ? { region } : {};
  /** @param {string} start All letters keep a chance, so that the bars move smoothly. */
  function chancesAfter(start) {
    const own = generator.next(start, where);
    const weights = own.map(({ probability }) => probability ** (1 / temperature));
    const total = weights.reduce((sum, weight) => sum + weight);
    return own.map(({ letter }, i) => ({ letter, probability: weights[i] / total }));
  }
  return {
    checks: generator.checks,
    typed: text ? generator.score(text, where).letters.slice(0, -1) : [],
    chancesAfter,
    isBlocked: (/** @type {string} */ name) => generator.checks.isBlocked(name, [region]),
  };
}

/**
 * The chances of the next letter, and those that each letter so far had.
 * @param {string} url
 * @param {string} predictor
 * @param {Spelling} spelling
 */
export async function predict(url, predictor, spelling) {
  const { typed, chancesAfter } = await prepare(url, predictor, spelling);
  return { next: chancesAfter(spelling.text), typed };
}

/**
 * Draw letter after letter by the very chances that the bars show. So a real name may come out.
 * @param {string} url
 * @param {string} predictor
 * @param {Spelling} spelling
 */
export async function finish(url, predictor, spelling, random = Math.random) {
  const { checks, isBlocked, typed, chancesAfter } = await prepare(url, predictor, spelling);

  /** @param {string} start @returns {string} */
  function drawAfter(start) {
    if ([...start].length >= LONGEST_NAME) return start;
    const chances = chancesAfter(start);
    const weights = chances.map(({ probability }) => probability);
    const { letter } = chances[pick(weights, random())];
    return letter ? drawAfter(start + letter) : start;
  }

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const name = drawAfter(typed.map(({ letter }) => letter).join(""));
    if (!name || isBlocked(name)) continue;
    return { name, real: checks.isKnown(name), doubtful: checks.mayBeReal(name) };
  }
  throw Object.assign(new Error("Every name was offensive."), { code: "blocked" });
}
