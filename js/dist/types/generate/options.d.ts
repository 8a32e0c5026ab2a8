import type { Rule } from "../core/rules.js";
export type Where = {
    /**
     * one of the generator's `kinds`; by default `place`, or else the first
     */
    kind?: string;
    /**
     * a name or code, or a blend by weight
     */
    region?: string | Record<string, number>;
    /**
     * a point on the map: latitude and longitude
     */
    at?: readonly number[];
};
export type Voice = {
    /**
     * regional character, from −1 (none) over 0 (as learned) to 3
     */
    accent?: number;
    /**
     * below 1 is more typical, above 1 more daring
     */
    temperature?: number;
};
export type Request = {
    /**
     * the same seed gives the same names
     */
    seed?: string | number;
    /**
     * a source of numbers in [0, 1), in place of a seed
     */
    random?: () => number;
    startsWith?: string;
    endsWith?: string;
    contains?: string;
    minLength?: number;
    maxLength?: number;
    /**
     * a hyphen parts words too
     */
    maxWords?: number;
    /**
     * spells names in plain ASCII: Łódź as Lodz
     */
    ascii?: boolean;
    /**
     * a name to find relatives of
     */
    like?: string;
    /**
     * names that are taken
     */
    exclude?: Iterable<string>;
    /**
     * the fewest edits between a name and any other, or an excluded one
     */
    minDistance?: number;
    /**
     * whether real names may come out too
     */
    allowReal?: boolean;
    /**
     * false gives the model's raw names
     */
    proofread?: boolean;
    /**
     * skips names that the model finds less surprising, in nats
     */
    minSurprise?: number;
    /**
     * more words that no name may contain
     */
    block?: string[];
    /**
     * a test of your own
     */
    accept?: (name: string) => boolean;
};
export type NameOptions = Where & Voice & Request;
export type PersonOptions = Omit<NameOptions, "kind" | "at"> & {
    gender?: "female" | "male";
};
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
export declare const WHERE: Record<string, Rule>;
/** @type {Record<string, Rule>} */
export declare const VOICE: Record<string, Rule>;
/** @type {Record<string, Rule>} */
export declare const NAME_OPTIONS: Record<string, Rule>;
export declare const PERSON_OPTIONS: {
    gender: Rule;
};
