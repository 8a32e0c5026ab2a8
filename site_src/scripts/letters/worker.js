import { predictorAt } from "../shared/worker/predictors.js";

/** @typedef {{ text: string, region: string, temperature: number }} Spelling */

/**
 * The chances of the next letter, and those that each letter so far had.
 * @param {string} url
 * @param {string} predictor
 * @param {Spelling} spelling
 */
export async function predict(url, predictor, { text, region, temperature }) {
  const { generator, conditioned } = await predictorAt(url, predictor, region);
  const options = conditioned && region ? { region } : {};
  return {
    next: generator.next(text, temperature === 1 ? options : { ...options, temperature }),
    typed: text ? generator.score(text, options).letters.slice(0, -1) : [],
  };
}

/**
 * @param {string} url
 * @param {string} predictor
 * @param {Spelling} spelling
 */
export async function finish(url, predictor, { text, region, temperature }) {
  const { generator, conditioned } = await predictorAt(url, predictor, region);
  return generator.name({
    startsWith: text || undefined,
    temperature,
    region: (conditioned && region) || undefined,
  });
}
