// A view's state in the part of its address after "#", which no server sees. Links get mangled on
// their way, so each field is read on its own, and one that makes no sense takes its default.

import { LONGEST_NAME } from "../../../js/inspect.js";

/**
 * @template Value
 * @typedef {{ fallback: Value, parse: (text: string) => Value | undefined }} Field
 */

/**
 * @template {Record<string, Field<unknown>>} Fields
 * @typedef {{ [Key in keyof Fields]: Fields[Key]["fallback"] }} State
 */

const LONGEST_LINK = 8000;
// Control characters, broken UTF-8, and marks that would turn the text around them backwards.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\uFFFD\u202A-\u202E\u2066-\u2069]/u;

/** @param {string} hash */
const pairsIn = (hash) => new URLSearchParams(hash.slice(0, LONGEST_LINK).replace(/^#/, ""));

/** @returns {Field<string>} */
export const text = () => ({
  fallback: "",
  parse: (value) =>
    [...value].length <= LONGEST_NAME && !UNPRINTABLE.test(value) ? value.normalize() : undefined,
});

/**
 * @param {string[]} choices
 * @returns {Field<string>}
 */
export const oneOf = (choices, fallback = "") => ({
  fallback,
  parse: (value) => choices.find((choice) => choice === value),
});

/**
 * @template {number | undefined} Fallback
 * @param {number} least
 * @param {number} most
 * @param {Fallback} fallback
 * @returns {Field<number | Fallback>}
 */
export const decimal = (least, most, fallback, pattern = /^-?\d+(\.\d+)?$/) => ({
  fallback,
  parse: (value) => (pattern.test(value) && +value >= least && +value <= most ? +value : undefined),
});

/**
 * @template {number | undefined} Fallback
 * @param {number} least
 * @param {number} most
 * @param {Fallback} fallback
 */
export const whole = (least, most, fallback) => decimal(least, most, fallback, /^\d+$/);

/**
 * @template {Record<string, Field<unknown>>} Fields
 * @param {Fields} fields
 * @param {string} hash
 * @returns {State<Fields>}
 */
export function readLink(fields, hash) {
  const given = pairsIn(hash);
  const entries = Object.entries(fields).map(([key, { fallback, parse }]) => {
    const value = given.get(key);
    return [key, (value === null ? undefined : parse(value)) ?? fallback];
  });
  return Object.fromEntries(entries);
}

/**
 * @template {Record<string, Field<unknown>>} Fields
 * @param {Fields} fields
 * @param {State<Fields>} state
 * @returns {string} a hash of what differs from the defaults
 */
export function writeLink(fields, state) {
  const changed = Object.keys(fields).filter((key) => state[key] !== fields[key].fallback);
  return `#${new URLSearchParams(changed.map((key) => [key, String(state[key])]))}`;
}

/**
 * The fields of a link that made no sense.
 * @param {Record<string, Field<unknown>>} fields
 * @param {string} hash
 */
export function ignoredIn(fields, hash) {
  const given = pairsIn(hash);
  return Object.keys(fields).filter((key) => {
    const value = given.get(key);
    return value && fields[key].parse(value) === undefined;
  });
}

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
