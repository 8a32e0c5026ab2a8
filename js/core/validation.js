// Tests for values from outside, and the errors for files that fail them.

import { fail, NonesuchError, quote } from "./errors.js";

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/** @type {(value: any, least: number, most?: number) => boolean} */
export const isBetween = (value, least, most = Infinity) =>
  Number.isFinite(value) && value >= least && value <= most;

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {(list: any, test: (item: any, index: number) => unknown, length?: number) => boolean} */
export const isListOf = (list, test, length = list?.length) =>
  Array.isArray(list) && list.length === length && [...list].every(test);

/** @param {unknown} point */
export const isPoint = (point) =>
  isListOf(point, (angle, i) => (i ? isBetween(angle, -360, 360) : isBetween(angle, -90, 90)), 2);

/**
 * Whatever goes wrong in `parse` is the file's fault: a check below, or a stumble over what it holds.
 * @template T
 * @param {string} file
 * @param {() => T} parse
 */
export function parsing(file, parse) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof NonesuchError) throw error;
    fail("damaged", `${file} is corrupt: ${/** @type {Error} */ (error).message}.`);
  }
}

/** @type {(holds: unknown, problem: string) => void} */
export function ensure(holds, problem) {
  if (!holds) throw new Error(problem);
}

/** @param {Record<string, unknown>} verdicts for each field, whether it is as it should be */
export function checkFields(verdicts) {
  for (const field in verdicts) ensure(verdicts[field], `${field} is not valid`);
}

/**
 * @param {Uint8Array | string} json
 * @returns {Record<string, any>}
 */
export const parseObject = (json) => ({
  ...JSON.parse(isText(json) ? json : new TextDecoder("utf-8", { fatal: true }).decode(json)),
});

/**
 * @param {Record<string, unknown>} described a manifest, a model's config or a saved model
 * @param {string} file
 * @param {number} latest every format up to this one is read
 */
export function checkFormat({ format }, file, latest = 1) {
  checkFields({ format });
  if (!isCount(format) || Number(format) > latest) {
    fail("version", `${file} has format ${quote(format)}; this version reads up to ${latest}.`);
  }
}

/** @param {any} settings */
export const isProofreading = (settings) =>
  !settings ||
  [
    settings.limit,
    settings.variety,
    settings.stress,
    settings.overlap ?? 0,
    settings.effort ?? 0,
    ...Object.values(settings.weights),
  ].every((x) => isBetween(x, -1e3, 1e3));
