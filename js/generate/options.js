// The options of a generator's methods, and what each must be.

import { LONGEST_NAME } from "../core/fold.js";
import { BOOLEAN, between, FUNCTION, isRecord, oneOf, TEXT, whole } from "../core/rules.js";
import { isBetween, isCount, isListOf, isPoint, isText } from "../core/validation.js";

/** @import { Rule } from "../core/rules.js" */

/**
 * @typedef {object} Where
 * @property {string} [kind] one of the generator's `kinds`; by default `place`, or else the first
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
 * @property {number} [maxWords] a hyphen parts words too
 * @property {boolean} [ascii] spells names in plain ASCII: Łódź as Lodz
 * @property {string} [like] a name to find relatives of
 * @property {Iterable<string>} [exclude] names that are taken
 * @property {number} [minDistance] the fewest edits between a name and any other, or an excluded one
 * @property {boolean} [allowReal] whether real names may come out too
 * @property {boolean} [proofread] false gives the model's raw names
 * @property {number} [minSurprise] skips names that the model finds less surprising, in nats
 * @property {string[]} [block] more words that no name may contain
 * @property {(name: string) => boolean} [accept] a test of your own
 */

/** @typedef {Where & Voice & Request} NameOptions */
/** @typedef {Omit<NameOptions, "kind" | "at"> & { gender?: "female" | "male" }} PersonOptions */

/** @type {Record<string, Rule>} */
export const WHERE = {
  kind: TEXT,
  region: [
    (region) =>
      isText(region) ||
      (isRecord(region) &&
        Object.values(region).every((weight) => isBetween(weight, 0, 1e300)) &&
        Object.values(region).some(Boolean)),
    "a name, or weights by name",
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
  maxWords: whole(1, LONGEST_NAME),
  ascii: BOOLEAN,
  like: [(name) => isText(name) && name.trim(), "a name"],
  exclude: [(names) => !isText(names) && names[Symbol.iterator], "an array or a Set"],
  minDistance: whole(0, 16),
  allowReal: BOOLEAN,
  proofread: BOOLEAN,
  minSurprise: between(0, 500),
  block: [(words) => isListOf(words, isText), "an array of strings"],
  accept: FUNCTION,
};

const { kind, at, ...ofAnyName } = NAME_OPTIONS;
export const PERSON_OPTIONS = { ...ofAnyName, gender: oneOf(["female", "male"]) };
