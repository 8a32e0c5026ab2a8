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
 * @param {string} file
 * @param {string} problem
 * @returns {never}
 */
export function damaged(file, problem) {
  fail("damaged", `${file} is corrupt: ${problem}.`);
}

/**
 * Whatever else a stranger's file makes `parse` stumble over is that file's fault, too.
 * @template T
 * @param {string} file
 * @param {() => T} parse
 */
export function parsing(file, parse) {
  try {
    return parse();
  } catch (error) {
    if (error instanceof NonesuchError) throw error;
    damaged(file, `${error}`);
  }
}

/**
 * An error page sent in place of a file is the commonest kind of damage, so it is named.
 * @param {Uint8Array} bytes
 * @param {string} file
 */
export function refuseHtml(bytes, file) {
  if (/^\s*<[!hb]/i.test(new TextDecoder().decode(bytes.subarray(0, 99)))) {
    damaged(file, "it is an HTML page");
  }
}

/**
 * @param {Uint8Array | string} json
 * @param {string} file
 * @returns {Record<string, any>}
 */
export const parseObject = (json, file) =>
  parsing(file, () => ({
    ...JSON.parse(isText(json) ? json : new TextDecoder("utf-8", { fatal: true }).decode(json)),
  }));

/**
 * @param {Record<string, unknown>} verdicts for each field, whether it is as it should be
 * @param {string} file
 */
export function checkFields(verdicts, file) {
  for (const field in verdicts) if (!verdicts[field]) damaged(file, `${field} is not valid`);
}

/**
 * @param {Record<string, unknown>} described a manifest, a model's config or a saved model
 * @param {string} file
 * @param {number} latest every format up to this one is read
 */
export function checkFormat({ format }, file, latest = 1) {
  checkFields({ format }, file);
  if (!isCount(format) || Number(format) > latest) {
    fail("version", `${file} has format ${quote(format)}; this version reads up to ${latest}.`);
  }
}

/** @param {any} settings */
export const isProofreading = (settings) =>
  !settings ||
  [settings.limit, settings.variety, settings.stress, ...Object.values(settings.weights)].every(
    (x) => isBetween(x, -1e3, 1e3),
  );
