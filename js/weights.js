// A model file as docs/pack-format.md describes it. All is checked here, once, so that the forward
// pass can trust every shape.

import { fail, quote } from "./errors.js";
import { zeros } from "./math.js";
import { damaged, isCount, parseObject, readSafetensors } from "./safetensors.js";

/**
 * @typedef {object} Config
 * @property {"rnn" | "gru" | "transformer"} architecture
 * @property {string[]} alphabet
 * @property {string[]} regions
 * @property {number[][]} anchors latitude and longitude
 * @property {number} spread
 * @property {number} embedding
 * @property {number} width
 * @property {number} layers
 * @property {number} heads
 * @property {number} attention
 * @property {number} mlp
 * @property {number} window
 * @property {number} positions
 */

/** @typedef {Record<string, number[][]>} Tensors as rows; a vector is a single row */

const FORMAT = 1;
const LARGEST_WEIGHT = 1e6; // far beyond any trained weight, and too small to overflow

/**
 * @param {Record<string, unknown>} described a manifest, or a model's config
 * @param {string} file
 */
export function checkFormat({ format }, file) {
  if (format === undefined) damaged(file, "it is not from a nonesuch pack");
  if (format !== FORMAT) {
    fail("version", `${file} has format ${quote(format)}; this version reads format ${FORMAT}.`);
  }
}

/**
 * @param {unknown} list
 * @param {(item: any, index: number) => unknown} test
 */
export const isListOf = (list, test, length = /** @type {any} */ (list)?.length) =>
  Array.isArray(list) && list.length === length && list.every(test);

/**
 * @param {Record<string, unknown>} verdicts for each field, whether it is as it should be
 * @param {string} file
 */
export function checkFields(verdicts, file) {
  for (const field in verdicts) if (!verdicts[field]) damaged(file, `"${field}" is not valid`);
}

/**
 * @param {Uint8Array} bytes
 * @returns {{ config: Config, tensors: Tensors, header: import("./safetensors.js").Header }}
 */
export function readWeights(bytes, file = "The model file") {
  const { header, data } = readSafetensors(bytes, file);
  const metadata = header.__metadata__?.nonesuch;
  const config = /** @type {Config} */ (parseObject(metadata ?? "{}", file));
  checkFormat(config, file);
  checkConfig(config, file);

  /**
   * @param {string} name
   * @param {number[]} shape
   */
  function readTensor(name, shape) {
    const entry = header[name];
    if (`${entry?.shape}` !== `${shape}` || !shape.every((size) => isCount(size) && size)) {
      damaged(file, `${name} is missing or has the wrong shape`);
    }
    const [height, width] = shape.length > 1 ? shape : [1, shape[0]];
    const quantized = entry.dtype === "I8";
    if (quantized && shape.length < 2) damaged(file, `${name} is not F32`);
    /** @type {number[] | undefined} */
    const scales = quantized ? readTensor(`${name}.scale`, [height])[0] : undefined;

    const rows = [];
    for (
      let at = entry.data_offsets[0];
      rows.length < height;
      at += quantized ? width : 4 * width
    ) {
      const row = readRow(data, at, width, scales?.[rows.length]);
      rows.push(row ?? damaged(file, `${name} holds a number that is out of range`));
    }
    return rows;
  }

  /** @type {Tensors} */
  const tensors = {};
  for (const [name, ...shape] of tensorShapes(config)) tensors[name] = readTensor(name, shape);
  return { config, tensors, header };
}

/**
 * @param {DataView} data
 * @param {number} at
 * @param {number} width
 * @param {number} [scale] given for int8; the product is rounded to float32, as PyTorch's is
 */
function readRow(data, at, width, scale) {
  const row = zeros(width);
  for (let i = 0; i < width; i++) {
    const value =
      scale === undefined
        ? data.getFloat32(at + 4 * i, true)
        : Math.fround(data.getInt8(at + i) * scale);
    if (!(value > -LARGEST_WEIGHT && value < LARGEST_WEIGHT)) return undefined;
    row[i] = value;
  }
  return row;
}

/**
 * @param {Config} config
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
      spread: Number.isFinite(spread) && spread > 1e-9,
      width: isCount(width) && (!attends || width === embedding),
      layers: !attends || (isCount(layers) && layers),
      mlp: !attends || isCount(sizes.mlp),
      heads: !attends || (isCount(heads) && isCount(attention) && attention % heads === 0),
    },
    file,
  );
}

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/** @param {any} point */
export const isPoint = (point) =>
  isListOf(point, (angle, i) => Number.isFinite(angle) && Math.abs(angle) <= (i ? 360 : 90), 2);

/**
 * One by one, so that a file that claims a billion layers fails at the first that it lacks.
 * @param {Config} config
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
