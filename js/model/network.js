// From a model file's tensors to a model that the generator can run.

import { sum } from "../core/math.js";
import { createWork, step } from "../forward.js";
import { createConditions } from "./conditions.js";

/** @import { Network, State } from "../forward.js" */
/** @import { Model, Place, Step } from "./model.js" */
/** @import { FileConfig, FileWeights, Tensors } from "./weights.js" */

/**
 * @typedef {Network & Omit<Model, "reader"> & {
 *   reader: (place: Place) => Step<State>, config: FileConfig, tensors: Tensors }} NetworkModel
 */

/**
 * @param {{ config: FileConfig, weights: FileWeights, tensors: Tensors }} file
 * @returns {NetworkModel}
 */
export function createNetwork({ config, weights, tensors }) {
  const network = { config, weights, work: createWork(config) };
  const conditionFor = createConditions(config, weights.conditions);
  const perStep = Object.keys(tensors).filter((name) => /^(output|hidden|blocks).*t$/.test(name));
  return {
    ...network,
    tensors,
    alphabet: config.alphabet,
    regions: config.regions,
    cost: sum(perStep.map((name) => tensors[name].length * tensors[name][0].length)),
    reader(place) {
      const condition = conditionFor(place);
      return (previous, letter) => step(network, previous, letter, condition);
    },
  };
}
