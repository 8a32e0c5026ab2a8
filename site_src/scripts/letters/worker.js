import { LONGEST_NAME, pick } from "../../../js/inspect.js";
import { defaultGeneratorAt } from "../shared/worker/packs.js";
import { predictorAt } from "../shared/worker/predictors.js";
import { partOf } from "../shared/worker/real-names.js";

/** @typedef {{ text: string, kind?: string, region: string, temperature: number }} Spelling */

const MOST_TRIES = 50;

/**
 * @param {string} url
 * @param {string} predictor
 * @param {Spelling} spelling
 */
async function prepare(url, predictor, { text, kind, region, temperature }) {
  const { generator, conditioned } = await predictorAt(url, predictor, region, kind);
  const where = conditioned ? { region: region || undefined, kind: kind || undefined } : {};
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
  };
}

/**
 * The chance that Invent's proofreader lets a name pass; none, if the pack has no proofreader.
 * @param {string} url
 * @param {string} name
 * @param {Spelling} spelling
 */
async function chanceOfPassing(url, name, { kind, region }) {
  const judge = await defaultGeneratorAt(url);
  if (!judge.pack.manifest.proofreading) return;
  // On Invent, even a name from anywhere has a region, and is judged by the names of that.
  const home = region || (kind ? undefined : judge.locate(name)[0]?.region);
  return judge.proofread(name, { kind: kind || undefined, region: home }).chance;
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
  const { checks, typed, chancesAfter } = await prepare(url, predictor, spelling);
  const start = typed.map(({ letter }) => letter).join("");

  /** @param {string} text @returns {string} */
  function drawAfter(text) {
    if ([...text].length >= LONGEST_NAME) return text;
    const chances = chancesAfter(text);
    const weights = chances.map(({ probability }) => probability);
    const { letter } = chances[pick(weights, random())];
    return letter ? drawAfter(text + letter) : text;
  }

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const name = drawAfter(start);
    if (!name || checks.isBlocked(name, [partOf(spelling)])) continue;
    const [real, doubtful] = [checks.isKnown(name), checks.mayBeReal(name)];
    const passing = doubtful ? undefined : await chanceOfPassing(url, name, spelling);
    return { name, start, real, doubtful, passing };
  }
  throw Object.assign(new Error("Every name was offensive."), { code: "blocked" });
}
