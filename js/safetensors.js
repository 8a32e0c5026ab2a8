// The safetensors format: 8 bytes for the length of a JSON header, the header, then the numbers.

import { fail } from "./errors.js";

/**
 * @typedef {{ dtype: string, shape: number[], data_offsets: [number, number] }} TensorEntry
 * @typedef {Record<string, TensorEntry> & { __metadata__?: Record<string, string> }} Header
 */

const BYTES_PER_NUMBER = new Map([
  ["F32", 4],
  ["I8", 1],
]);

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {string} file
 * @param {string} problem
 * @returns {never}
 */
export function damaged(file, problem) {
  fail("damaged", `${file} is damaged: ${problem}.`);
}

/**
 * An error page sent in place of a file is the commonest kind of damage, so it is named.
 * @param {Uint8Array} bytes
 * @param {string} file
 */
export function refuseHtml(bytes, file) {
  if (/^\s*<(!doctype|html|head|body)/i.test(new TextDecoder().decode(bytes.subarray(0, 99)))) {
    fail("damaged", `${file} is an HTML page, not a pack's file. Check its address.`);
  }
}

/**
 * @param {Uint8Array | string | undefined} json
 * @param {string} file
 * @returns {Record<string, any>}
 */
export function parseObject(json, file) {
  let parsed;
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    parsed = JSON.parse(typeof json === "string" ? json : decoder.decode(json));
  } catch {}
  return parsed && typeof parsed === "object" ? parsed : damaged(file, "it lacks valid JSON");
}

/**
 * Checks that the tensors fill the file exactly, with no hole, overlap or byte to spare.
 * @param {Uint8Array} bytes
 * @param {string} file its name, for messages
 * @returns {{ header: Header, data: DataView }}
 */
export function readSafetensors(bytes, file) {
  refuseHtml(bytes, file);
  const view = (start = 0) =>
    new DataView(bytes.buffer, bytes.byteOffset + start, bytes.length - start);
  const start = bytes.length < 8 ? Infinity : 8 + Number(view().getBigUint64(0, true));
  if (start > bytes.length) damaged(file, "it is truncated");
  const header = parseObject(bytes.subarray(8, start), file);

  const spans = [];
  for (const [name, entry] of Object.entries(header)) {
    if (name === "__metadata__") continue;
    const { dtype, shape, data_offsets: span } = entry ?? {};
    const fits =
      [shape, span].every((counts) => Array.isArray(counts) && counts.every(isCount)) &&
      /** @type {number[]} */ (shape).reduce(
        (size, length) => size * length,
        BYTES_PER_NUMBER.get(dtype) ?? NaN,
      ) ===
        span[1] - span[0];
    if (!fits) damaged(file, `${name} has a wrong type or size`);
    spans.push(span);
  }
  let end = 0;
  for (const span of spans.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (span[0] !== end) damaged(file, "its tensors overlap or leave a hole");
    end = span[1];
  }
  if (start + end > bytes.length) damaged(file, "it is truncated");
  if (start + end < bytes.length) damaged(file, "it has bytes after its last tensor");
  return { header, data: view(start) };
}
