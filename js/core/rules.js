// Checking the options of a public function against what each must be.

import { fail, quote } from "./errors.js";
import { nearest } from "./nearest.js";
import { isBetween, isCount, isText } from "./validation.js";

/** @typedef {[test: (value: any) => unknown, expected: string]} Rule */

/** @type {(least: number, most: number) => Rule} */
export const between = (least, most) => [
  (value) => isBetween(value, least, most),
  `a number from ${least} to ${most}`,
];

/** @type {(least: number, most: number) => Rule} */
export const whole = (least, most) => [
  (value) => isCount(value) && isBetween(value, least, most),
  `a whole number from ${least} to ${most}`,
];

/** @type {(choices: string[]) => Rule} */
export const oneOf = (choices) => [
  (value) => choices.includes(value),
  `one of ${choices.join(", ") || "none"}`,
];

/** @type {Rule} */
export const TEXT = [isText, "a string"];

/** @type {Rule} */
export const FUNCTION = [(value) => typeof value === "function", "a function"];

/** @param {unknown} value */
export const isRecord = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** @type {Rule} */
export const BOOLEAN = [(value) => typeof value === "boolean", "true or false"];

/** @type {Record<string, Rule>} */
export const TRANSFER = {
  signal: [(signal) => signal.throwIfAborted, "an AbortSignal"],
  onProgress: FUNCTION,
};

/**
 * @param {string} option
 * @param {unknown} value
 * @param {Rule} rule
 */
export function checkOption(option, value, [test, expected]) {
  if (!test(value))
    fail("option", `${option} must be ${expected}, not ${quote(value)}.`, { option });
}

/**
 * An option that is null or undefined counts as not given.
 * @param {Record<string, unknown>} options
 * @param {Record<string, Rule>} rules
 */
export function checkOptions(options, rules) {
  checkOption("options", options, [isRecord, "an object"]);
  for (const option in options) {
    if (!Object.hasOwn(rules, option)) {
      const [meant] = nearest(option, Object.keys(rules));
      fail("option", `There is no option ${quote(option)}. Did you mean ${meant}?`, { option });
    }
    const value = options[option];
    if (value !== undefined && value !== null) checkOption(option, value, rules[option]);
  }
}
