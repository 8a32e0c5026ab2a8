import type { NameOptions, PersonOptions } from "./options.js";
export type Person = {
    given: string;
    family: string;
    full: string;
};
export type Custom = {
    family_first?: boolean;
    female_endings?: [string, string][];
    /**
     * kinds that the culture takes from a fixed stock, and does not invent
     */
    real?: string[];
};
/** @import { NameOptions, PersonOptions } from "./options.js" */
/**
 * @typedef {{ given: string, family: string, full: string }} Person
 * @typedef {object} Custom
 * @property {boolean} [family_first]
 * @property {[string, string][]} [female_endings]
 * @property {string[]} [real] kinds that the culture takes from a fixed stock, and does not invent
 */
/**
 * What is asked of a name's letters is asked of the given name. `accept` sees the full name, and
 * `exclude` and `minDistance` hold for that too.
 * @param {number} count
 * @param {PersonOptions} options
 * @param {Custom | null | undefined} custom
 * @param {(count: number, options: NameOptions, inflect?: (name: string) => string) => string[]} draw
 * @returns {Person[]}
 */
export declare function inventPeople(count: number, options: PersonOptions, custom: Custom | null | undefined, draw: (count: number, options: NameOptions, inflect?: (name: string) => string) => string[]): Person[];
