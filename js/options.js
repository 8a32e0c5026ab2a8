// The options of the public functions, and what each must be.

import { fail, quote } from "./errors.js";
import { LONGEST_NAME } from "./model.js";
import { nearest } from "./nearest.js";
import { isBetween, isCount, isListOf, isPoint, isText } from "./validation.js";

/**
 * @typedef {object} Where
 * @property {string | Record<string, number>} [region] a name or code, or a blend by weight
 * @property {readonly number[]} [at] a point on the map: latitude and longitude
 */

/**
 * @typedef {object} Voice
 * @property {number} [accent] regional character, from −1 (none) over 0 (as learned) to 3
 * @property {number} [temperature] below 1 is more typical, above 1 more daring
 */

/**
 * @typedef {object} Request
 * @property {string | number} [seed] the same seed gives the same names
 * @property {() => number} [random] a source of numbers in [0, 1), in place of a seed
 * @property {string} [startsWith]
 * @property {string} [endsWith]
 * @property {string} [contains]
 * @property {number} [minLength]
 * @property {number} [maxLength]
 * @property {string} [like] a name to find relatives of
 * @property {Iterable<string>} [exclude] names that are taken
 * @property {number} [minDistance] the fewest edits between a name and any other, or an excluded one
 * @property {boolean} [allowReal] whether real names may come out too
 * @property {number} [minSurprise] skips names that the model finds less surprising, in nats
 * @property {string[]} [block] more words that no name may contain
 * @property {(name: string) => boolean} [accept] a test of your own
 */

/** @typedef {Where & Voice & Request} NameOptions */

/** @typedef {[test: (value: any) => unknown, expected: string]} Rule */

/** @type {(least: number, most: number) => Rule} */
const between = (least, most) => [
  (value) => isBetween(value, least, most),
  `a number from ${least} to ${most}`,
];

/** @type {(least: number, most: number) => Rule} */
export const whole = (least, most) => [
  (value) => isCount(value) && isBetween(value, least, most),
  `a whole number from ${least} to ${most}`,
];

/** @type {Rule} */
export const TEXT = [isText, "a string"];

/** @type {Rule} */
export const FUNCTION = [(value) => typeof value === "function", "a function"];

/** @param {unknown} value */
const isRecord = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** @type {Record<string, Rule>} */
export const WHERE = {
  region: [
    (region) =>
      isText(region) ||
      (isRecord(region) &&
        Object.values(region).every((weight) => isBetween(weight, 0, 1e300)) &&
        Object.values(region).some(Boolean)),
    "a name, or an object of names and positive weights",
  ],
  at: [isPoint, "[latitude, longitude]"],
};

/** @type {Record<string, Rule>} */
export const VOICE = { ...WHERE, accent: between(-1, 3), temperature: between(0.01, 100) };

/** @type {Record<string, Rule>} */
export const NAME_OPTIONS = {
  ...VOICE,
  seed: [(seed) => isText(seed) || Number.isFinite(seed), "a string or a number"],
  random: FUNCTION,
  startsWith: TEXT,
  endsWith: TEXT,
  contains: TEXT,
  minLength: whole(0, LONGEST_NAME),
  maxLength: [
    (length) => (isCount(length) && length) || length === Infinity,
    "a whole number from 1",
  ],
  like: [(name) => isText(name) && name.trim(), "a name"],
  exclude: [(names) => !isText(names) && names[Symbol.iterator], "an array or a Set"],
  minDistance: whole(0, 16),
  allowReal: [(value) => typeof value === "boolean", "true or false"],
  minSurprise: between(0, 500),
  block: [(words) => isListOf(words, isText), "an array of strings"],
  accept: FUNCTION,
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
