// The safetensors format: 8 bytes for the length of a JSON header, the header, then the numbers.

import {
  checkFields,
  damaged,
  isCount,
  isListOf,
  isText,
  parseObject,
} from "../core/validation.js";

/**
 * @typedef {{ dtype: string, shape: number[], data_offsets: [number, number] }} TensorEntry
 * @typedef {Record<string, TensorEntry> & { __metadata__: Record<string, string> }} Header
 */

/** @type {Record<string, number>} */
const BYTES_PER_NUMBER = { F32: 4, I8: 1 };

/**
 * Checks that the tensors fill the file exactly.
 * @param {Uint8Array} bytes
 * @param {string} file its name, for messages
 */
export function readSafetensors(bytes, file) {
  // The length is little-endian. One that is too large to be exact is refused anyway.
  const start = 8 + bytes.subarray(0, 8).reduceRight((length, byte) => 256 * length + byte, 0);
  if (start > bytes.length) damaged(file, "it is truncated");
  const header = /** @type {Header} */ (parseObject(bytes.subarray(8, start), file));

  const spans = [];
  for (const name in header) {
    if (name === "__metadata__") continue;
    const { dtype, shape, data_offsets: span } = header[name];
    const size = shape.reduce((product, length) => product * length, BYTES_PER_NUMBER[dtype]);
    const isWhole = isText(dtype) && isListOf(shape, isCount) && isListOf(span, isCount, 2);
    checkFields({ [name]: isWhole && size === span[1] - span[0] }, file);
    spans.push(span);
  }
  let end = 0;
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) end = from === end ? to : NaN;
  if (start + end > bytes.length) damaged(file, "it is truncated");
  if (start + end !== bytes.length) damaged(file, "its tensors overlap or leave a gap");
  return { header, data: bytes.subarray(start) };
}
