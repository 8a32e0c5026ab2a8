// The safetensors format: 8 bytes for the length of a JSON header, the header, then the numbers.

import { ensure, parseObject } from "../core/validation.js";

/**
 * @typedef {{ dtype: string, shape: number[], data_offsets: [number, number] }} TensorEntry
 * @typedef {Record<string, TensorEntry> & { __metadata__: Record<string, string> }} Header
 */

/**
 * Checks that the tensors fill the file exactly. What each holds is for its reader to check.
 * @param {Uint8Array} bytes
 */
export function readSafetensors(bytes) {
  // The length is little-endian. One that is too large to be exact is refused anyway.
  const start = 8 + bytes.subarray(0, 8).reduceRight((length, byte) => 256 * length + byte, 0);
  ensure(start <= bytes.length, "it is truncated");
  const header = /** @type {Header} */ (parseObject(bytes.subarray(8, start)));
  const data = bytes.subarray(start);

  const { __metadata__, ...entries } = header;
  const spans = Object.values(entries).map((entry) => entry.data_offsets);
  let end = 0;
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) end = from === end ? to : NaN;
  ensure(
    end === data.length,
    end > data.length ? "it is truncated" : "its tensors overlap or leave a gap",
  );
  return { header, data };
}
