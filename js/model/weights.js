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

/** @typedef {Record<string, number[][]>} Tensors as rows; a vector is a single row */

const NO_BLOCKS = { layers: 0, heads: 0, attention: 0, mlp: 0 };
const LARGEST_WEIGHT = 1e6; // far beyond any trained weight, and too small to overflow

/** @param {Uint8Array} bytes */
export function readWeights(bytes, file = "The model file") {
  return parsing(file, () => {
    const { header, data } = readSafetensors(bytes, file);
    const config = /** @type {FileConfig} */ (
      parseObject(header.__metadata__?.nonesuch ?? "{}", file)
    );
    checkFormat(config, file);
    checkConfig(config, file);
    if (config.architecture !== "transformer") Object.assign(config, NO_BLOCKS);

    /** @type {(name: string, shape: number[]) => number[][]} */
    function readTensor(name, shape) {
      const entry = header[name];
      const fits =
        entry && isListOf(entry.shape, (size, i) => size && size === shape[i], shape.length);
      checkFields({ [name]: fits && (shape[1] || entry.dtype === "F32") }, file);
      const [height, width] = shape[1] ? shape : [1, shape[0]];
      const scales = entry.dtype === "I8" ? readTensor(`${name}.scale`, [height])[0] : null;
      // A copy, because the file need not keep its numbers aligned.
      const { buffer } = new Uint8Array(data.subarray(...entry.data_offsets));
      const values = scales ? new Int8Array(buffer) : new Float32Array(buffer);
      const rows = times(height, (i) => readRow(values, i * width, width, scales?.[i] ?? 1));
      checkFields({ [name]: rows.every(Boolean) }, file);
      return /** @type {number[][]} */ (rows);
    }

    /** @type {Tensors} */
    const tensors = {};
    for (const [name, ...shape] of tensorShapes(config)) tensors[name] = readTensor(name, shape);
    return { config, tensors, header };
  });
}

/**
 * Gives nothing if a number is out of range.
 * @param {Int8Array | Float32Array} values
 * @param {number} start
 * @param {number} width
 * @param {number} scale
 */
function readRow(values, start, width, scale) {
  const row = zeros(width);
  for (let i = 0; i < width; i++) {
    const value = values[start + i] * scale;
    if (!(value > -LARGEST_WEIGHT && value < LARGEST_WEIGHT)) return undefined;
    row[i] = value;
  }
  return row;
}

/**
 * @param {FileConfig} config
 * @param {string} file
 */
function checkConfig({ architecture, alphabet, regions, anchors, spread, ...sizes }, file) {
  const { embedding, width, layers, heads, attention } = sizes;
  const attends = architecture === "transformer";
  checkFields(
    {
      architecture: attends || architecture === "gru" || architecture === "rnn",
      alphabet:
        isListOf(alphabet, (letter, id) => isText(letter) && [...letter].length === (id && 1)) &&
        new Set(alphabet).size === alphabet.length,
      regions: isListOf(regions, isText),
      anchors: isListOf(anchors, isPoint),
      spread: isBetween(spread, 1e-9),
      width: isCount(width) && (!attends || width === embedding),
      layers: !attends || (isCount(layers) && layers),
      mlp: !attends || isCount(sizes.mlp),
      heads: !attends || (isCount(heads) && isCount(attention) && attention % heads === 0),
    },
    file,
  );
}

/**
 * One by one, so that a file that claims a billion layers fails at the first that it lacks.
 * @param {FileConfig} config
 * @returns {Generator<[string, ...number[]]>}
 */
function* tensorShapes({ architecture, alphabet, regions, anchors, embedding, width, ...sizes }) {
  yield ["letters.weight", alphabet.length, embedding];
  yield ["conditions.weight", 1 + regions.length + anchors.length, embedding];
  yield ["output.weight", alphabet.length, width];
  yield ["output.bias", alphabet.length];
  if (architecture !== "transformer") {
    const gates = architecture === "gru" ? 3 * width : width;
    yield ["input.weight", gates, embedding];
    yield ["input.bias", gates];
    yield ["hidden.weight", gates, width];
    yield ["hidden.bias", gates];
    return;
  }
  yield ["positions.weight", sizes.positions, width];
  for (let layer = 0; layer < sizes.layers; layer++) {
    yield [`blocks.${layer}.attention_mix.weight`, sizes.window, width];
    yield [`blocks.${layer}.qkv.weight`, 3 * sizes.attention, width];
    yield [`blocks.${layer}.merge.weight`, width, sizes.attention];
    yield [`blocks.${layer}.mlp_mix.weight`, sizes.window, width];
    yield [`blocks.${layer}.up.weight`, 2 * sizes.mlp, width];
    yield [`blocks.${layer}.down.weight`, width, sizes.mlp];
  }
}
