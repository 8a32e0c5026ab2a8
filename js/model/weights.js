// A model file as docs/pack-format.md describes it. All is checked here, once, so that the forward
// pass can trust every shape.

import { zeros } from "../core/arithmetic.js";
import { times } from "../core/math.js";
import {
  checkFields,
  checkFormat,
  isBetween,
  isCount,
  isListOf,
  isPoint,
  isText,
  parseObject,
  parsing,
} from "../core/validation.js";
import { readSafetensors } from "./safetensors.js";

/**
 * @typedef {import("../forward.js").Config & {
 *   regions: string[],
 *   anchors: number[][],
 *   spread: number,
 *   window: number,
 *   positions: number,
 * }} FileConfig
 */

/** @import { Linear, Weights } from "../forward.js" */
/** @typedef {Weights & { conditions: number[][] }} FileWeights those of its architecture */
/** @typedef {Record<string, number[][]>} Tensors as rows; a vector is a single row */

const NO_BLOCKS = { layers: 0, heads: 0, attention: 0, mlp: 0 };
const LARGEST_WEIGHT = 1e6; // far beyond any trained weight, and too small to overflow

/**
 * @param {Uint8Array} bytes
 * @param {string} file its name, for messages
 */
export function readWeights(bytes, file) {
  return parsing(file, () => {
    const { header, data } = readSafetensors(bytes);
    const config = /** @type {FileConfig} */ (parseObject(header.__metadata__?.nonesuch ?? "{}"));
    checkFormat(config, file);

    /** @type {(name: string, shape: number[]) => number[][]} */
    function readTensor(name, shape) {
      const entry = header[name];
      const fits = isListOf(entry?.shape, (size, i) => size && size === shape[i], shape.length);
      checkFields({ [name]: fits && shape.every(isCount) });
      const [height, width] = shape[1] ? shape : [1, shape[0]];
      const scales = entry.dtype === "I8" && shape[1] && readTensor(`${name}.scale`, [height])[0];
      // A copy, because the file need not keep its numbers aligned.
      const { buffer } = new Uint8Array(data.subarray(...entry.data_offsets));
      const values = new (scales ? Int8Array : Float32Array)(buffer);
      checkFields({
        [name]: (scales || entry.dtype === "F32") && values.length === height * width,
      });
      return times(height, (i) => {
        const row = zeros(width);
        for (let j = 0; j < width; j++) {
          row[j] = values[i * width + j] * (scales ? scales[i] : 1);
          if (!(Math.abs(row[j]) < LARGEST_WEIGHT)) checkFields({ [name]: false });
        }
        return row;
      });
    }

    /** @type {Tensors} */
    const tensors = {};
    const weights = nameWeights(config, (name, ...shape) => {
      tensors[name] = readTensor(name, shape);
      return tensors[name];
    });
    return { config, weights: /** @type {FileWeights} */ (weights), tensors, header };
  });
}

/**
 * Takes each tensor by its name and shape, which checks the sizes in `config` too. A file that claims
 * a billion layers fails at the first that it lacks.
 * @param {FileConfig} config
 * @param {(name: string, ...shape: number[]) => number[][]} tensor
 */
function nameWeights(config, tensor) {
  const {
    architecture,
    alphabet,
    regions,
    anchors,
    embedding,
    width,
    layers,
    heads,
    attention,
    mlp,
  } = config;
  checkFields({
    architecture: ["rnn", "gru", "transformer"].includes(architecture),
    alphabet:
      isListOf(alphabet, (letter, id) => isText(letter) && [...letter].length === (id && 1)) &&
      new Set(alphabet).size === alphabet.length,
    regions: isListOf(regions, isText),
    anchors: isListOf(anchors, isPoint),
    spread: isBetween(config.spread, 1e-9),
  });
  /** @type {(name: string, rows: number, columns?: number) => number[][]} */
  const matrix = (name, rows, columns = width) => tensor(`${name}.weight`, rows, columns);
  /** @type {(name: string, rows: number, columns?: number) => Linear} */
  const linear = (name, rows, columns) => ({
    weight: matrix(name, rows, columns),
    bias: tensor(`${name}.bias`, rows)[0],
  });
  const common = {
    letters: matrix("letters", alphabet.length, embedding),
    conditions: matrix("conditions", 1 + regions.length + anchors.length, embedding),
    output: linear("output", alphabet.length),
  };
  if (architecture !== "transformer") {
    Object.assign(config, NO_BLOCKS);
    const gates = architecture === "gru" ? 3 * width : width;
    return { ...common, input: linear("input", gates, embedding), hidden: linear("hidden", gates) };
  }

  checkFields({
    width: width === embedding,
    layers: isCount(layers) && layers,
    heads: isCount(heads) && attention % heads === 0,
  });
  const positions = matrix("positions", config.positions);
  const blocks = times(layers, (layer) => {
    /** @type {typeof matrix} */
    const own = (name, rows, columns) => matrix(`blocks.${layer}.${name}`, rows, columns);
    // The file keeps some matrices of one shape on top of each other.
    const [query, key, value] = unstack(own("qkv", 3 * attention), attention);
    const [gate, up] = unstack(own("up", 2 * mlp), mlp);
    return {
      mixes: [own("attention_mix", config.window), own("mlp_mix", config.window)],
      attention: { query, key, value, merge: own("merge", width, attention) },
      mlp: { gate, up, down: own("down", width, mlp) },
    };
  });
  return { ...common, positions, blocks };
}

/** @type {(rows: number[][], height: number) => number[][][]} */
const unstack = (rows, height) =>
  times(rows.length / height, (i) => rows.slice(i * height, (i + 1) * height));
