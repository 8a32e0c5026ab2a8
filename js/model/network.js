// From a model file's tensors to a model that the generator can run.

import { sum, times } from "../core/math.js";
import { createWork, step } from "../forward.js";
import { createConditions } from "./conditions.js";

/** @import { Matrix } from "../core/arithmetic.js" */
/** @import { Network, State, Weights } from "../forward.js" */
/** @import { Model, Place, Step } from "./model.js" */
/** @import { FileConfig, Tensors } from "./weights.js" */

/**
 * @typedef {Network & Omit<Model, "reader"> & {
 *   reader: (place: Place) => Step<State>, config: FileConfig, tensors: Tensors }} NetworkModel
 */

/**
 * @param {{ config: FileConfig, tensors: Tensors }} file
 * @returns {NetworkModel}
 */
export function createNetwork({ config, tensors }) {
  const weights = nameWeights(tensors, config.layers);
  const network = { config, weights, work: createWork(config) };
  const conditionFor = createConditions(config, tensors["conditions.weight"]);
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

/**
 * @param {Tensors} tensors
 * @param {number} layers
 * @returns {Weights}
 */
function nameWeights(tensors, layers) {
  /** @param {string} name */
  const linear = (name) => ({
    weight: tensors[`${name}.weight`],
    bias: tensors[`${name}.bias`]?.[0],
  });
  return {
    letters: tensors["letters.weight"],
    input: linear("input"),
    hidden: linear("hidden"),
    positions: tensors["positions.weight"],
    blocks: times(layers, (layer) => {
      /** @param {string} name */
      const part = (name) => tensors[`blocks.${layer}.${name}.weight`];
      const [query, key, value] = unstack(part("qkv"), 3);
      const [gate, up] = unstack(part("up"), 2);
      return {
        mixes: [part("attention_mix"), part("mlp_mix")],
        attention: { query, key, value, merge: part("merge") },
        mlp: { gate, up, down: part("down") },
      };
    }),
    output: linear("output"),
  };
}

/**
 * Matrices that the file keeps on top of each other.
 * @param {Matrix} rows
 * @param {number} count
 */
function unstack(rows, count) {
  const height = rows.length / count;
  return times(count, (i) => rows.slice(i * height, (i + 1) * height));
}
