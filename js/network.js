// Everything around the forward pass: the weights by name, its scratch space, a new state for each
// letter, and tables for the part of a step that does not depend on earlier letters.

import { createConditions } from "./conditions.js";
import { add, gru, matvec, predict, rnn, transformer } from "./forward.js";
import { sum, times, zeros } from "./math.js";
import { LONGEST_NAME } from "./model.js";

/** @import { Model, Place, Step } from "./model.js" */
/** @import { Config, Tensors } from "./weights.js" */

/**
 * @typedef {ReturnType<typeof nameWeights>} Weights
 * @typedef {ReturnType<typeof allocateRun>} Run scratch space; it holds the last step's workings
 * @typedef {(weights: Weights, run: Run, state: NetworkState, input: number[]) => void} Forward
 * @typedef {Omit<Model, "reader"> & { reader: (place: Place) => Step<NetworkState>,
 *   config: Config, tensors: Tensors, run: Run }} Network
 */

/**
 * @typedef {object} NetworkState
 * @property {NetworkState} previous undefined at the start mark
 * @property {number} position
 * @property {number[]} logits [alphabet]
 * @property {number[]} hidden [width]
 * @property {number[][]} inputs [sublayer][width]; this and the rest are a transformer's
 * @property {number[][]} keys [layer][attention]
 * @property {number[][]} values [layer][attention]
 */

/**
 * @param {{ config: Config, tensors: Tensors }} file
 * @returns {Network}
 */
export function createNetwork({ config, tensors }) {
  const { architecture, alphabet, regions, width } = config;
  const attends = architecture === "transformer";
  const layers = attends ? config.layers : 0;
  const forward = { rnn, gru, transformer }[architecture];
  const weights = nameWeights(tensors, width, layers);
  const run = allocateRun(config, layers);
  const conditionFor = createConditions(config, tensors["conditions.weight"]);
  /** @type {number[][]} */
  const none = [];
  /** @type {(count: number, length: number) => number[][]} */
  const vectors = (count, length) => (count ? times(count, () => zeros(length)) : none);

  // input.weight · (letter + condition) splits in two, and each half needs multiplying only once.
  /** @param {number[]} vector */
  function project(vector) {
    if (attends) return vector;
    const out = zeros(tensors["input.weight"].length);
    matvec(out, tensors["input.weight"], vector);
    return out;
  }
  const fromLetter = remembered((letter) => project(tensors["letters.weight"][letter]));

  /** @type {Network["reader"]} */
  function reader(place) {
    const fromCondition = project(conditionFor(place));
    if (!attends) add(fromCondition, tensors["input.bias"][0]);
    const inputFor = remembered((letter) => {
      const input = fromCondition.slice();
      add(input, fromLetter(letter));
      return input;
    });

    return (previous, letter) => {
      const state = {
        previous: /** @type {NetworkState} */ (previous),
        position: previous ? previous.position + 1 : 0,
        logits: zeros(alphabet.length),
        hidden: zeros(width),
        inputs: vectors(2 * layers, width),
        keys: vectors(layers, config.attention),
        values: vectors(layers, config.attention),
      };
      forward(weights, run, state, inputFor(letter));
      predict(weights, state);
      return state;
    };
  }

  const perStep = [weights.output, weights.hidden ?? [], ...weights.blocks.flatMap(Object.values)];
  const cost = sum(perStep.flat().map((row) => row.length));
  return { alphabet, regions, cost, reader, config, tensors, run };
}

/**
 * @param {Tensors} tensors
 * @param {number} width
 * @param {number} layers
 */
function nameWeights(tensors, width, layers) {
  return {
    output: tensors["output.weight"],
    outputBias: tensors["output.bias"][0],
    start: zeros(width),
    hidden: tensors["hidden.weight"],
    hiddenBias: tensors["hidden.bias"]?.[0],
    positions: tensors["positions.weight"],
    blocks: times(layers, (layer) => {
      /** @param {string} name */
      const part = (name) => tensors[`blocks.${layer}.${name}.weight`];
      const [query, key, value] = split(part("qkv"), 3);
      const [gate, up] = split(part("up"), 2);
      return {
        attentionMix: part("attention_mix"),
        query,
        key,
        value,
        merge: part("merge"),
        mlpMix: part("mlp_mix"),
        gate,
        up,
        down: part("down"),
      };
    }),
  };
}

/**
 * @param {Config} config
 * @param {number} layers
 */
function allocateRun({ architecture, width, heads, attention, mlp }, layers) {
  return {
    fromHidden: zeros(architecture === "gru" ? 3 * width : width),
    reset: zeros(width),
    update: zeros(width),
    candidate: zeros(width),
    x: zeros(width),
    query: zeros(layers && attention),
    attended: zeros(layers && attention),
    change: zeros(width),
    gate: zeros(layers && mlp),
    wide: zeros(layers && mlp),
    attention: times(layers, () => times(heads, () => zeros(LONGEST_NAME + 1))),
  };
}

/**
 * Matrices that the file stacks on top of each other.
 * @param {number[][]} rows
 * @param {number} count
 */
function split(rows, count) {
  const height = rows.length / count;
  return times(count, (i) => rows.slice(i * height, (i + 1) * height));
}

/**
 * A table with a row for each letter, filled in as the letters turn up.
 * @param {(letter: number) => number[]} compute
 * @returns {(letter: number) => number[]}
 */
function remembered(compute) {
  /** @type {number[][]} */
  const rows = [];
  return (letter) => (rows[letter] ??= compute(letter));
}
