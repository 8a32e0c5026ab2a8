import { exp } from "./forward.js";
export { exp };
/**
 * A vector. Engines read plain arrays of doubles faster than typed arrays, and copy them faster
 * than they allocate; starting from a fraction makes sure that it is stored as doubles.
 * @param {number} length
 */
export declare function zeros(length: number): number[];
/** @param {number} x */
export declare function log(x: number): number;
/** @param {number} x radians */
export declare function sin(x: number): number;
/** @param {ArrayLike<number>} logits */
export declare function logSoftmax(logits: ArrayLike<number>): number[];
/** @param {number[]} values */
export declare const sum: (values: number[]) => number;
/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} make
 */
export declare function times<T>(length: number, make: (index: number) => T): T[];
