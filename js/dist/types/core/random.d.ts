/** @typedef {() => number} Random gives numbers from 0 up to, but not including, 1 */
export type Random = () => number;
/**
 * Chris Doty-Humphrey's sfc32 generator. The seed is stirred in letter by letter, so "town41" and
 * "town42" have nothing in common. A number is the same seed as its text.
 * @param {string | number} seed
 * @returns {Random}
 */
export declare function seededRandom(seed: string | number): Random;
/**
 * An index drawn in proportion to its weight, or −1 if no weight is above zero.
 * @param {number[]} weights
 * @param {number} target a random share of their sum
 */
export declare function pick(weights: number[], target: number, from?: number): number;
