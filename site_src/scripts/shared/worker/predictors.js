// A generator over one of a pack's networks, or over letter counts of its training names.

import { countingModel, createCounting, createGenerator } from "../../../../js/inspect.js";
import { defaultGeneratorAt, generatorAt, remembered, writerAt } from "./packs.js";
import { realNamesAt } from "./real-names.js";

const countingAt = remembered(
  async (
    /** @type {string} */ url,
    /** @type {number} */ order,
    /** @type {string} */ region,
    /** @type {string} */ kind,
  ) => {
    const [{ network, checks, pack }, real] = await Promise.all([
      defaultGeneratorAt(url),
      realNamesAt(url),
    ]);
    const training = real.filter((row) => row.trainedOn && (!kind || row.kind === kind));
    const regional = training.filter((row) => row.region === region);
    const names = (region && regional.length ? regional : training).map((row) => row.name);
    const generator = createGenerator(
      countingModel(createCounting(names, network.alphabet, order)),
      checks,
      // With a guide and a proofreader, a bigram would know far more than one letter.
      { ...pack.manifest, regions: [], bounds: null, proofreading: null },
    );
    return { ...generator, checks };
  },
);

/**
 * @param {string} url
 * @param {string} predictor "model-NAME", or "order-N" for a counting model
 * @param {string} region counting has no condition vector, so it counts only this region's names
 * @param {string} kind and only those of this kind
 * @param {typeof generatorAt} networkAt
 */
export async function predictorAt(url, predictor, region, kind = "", networkAt = generatorAt) {
  const [, type, which] = /** @type {string[]} */ (predictor.match(/^(model|order)-(.+)$/));
  const conditioned = type === "model";
  return {
    conditioned,
    generator: await (conditioned ? networkAt(url, which) : countingAt(url, +which, region, kind)),
  };
}

/** @type {typeof predictorAt} One that only has to invent, as in the quiz. */
export const opponentAt = (url, predictor, region, kind) =>
  predictorAt(url, predictor, region, kind, writerAt);
