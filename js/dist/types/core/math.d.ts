/** @param {number} x */
export declare function log(x: number): number;
/** @type {(chance: number) => number} how surprising a chance is; always finite */
export declare const nats: (chance: number) => number;
/** @param {number} x radians */
export declare function sin(x: number): number;
/** @param {ArrayLike<number>} logits */
export declare function logSoftmax(logits: ArrayLike<number>): import("./arithmetic.js").Vector;
/** @param {number[]} values */
export declare const sum: (values: number[]) => number;
/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} make
 */
export declare function times<T>(length: number, make: (index: number) => T): T[];
