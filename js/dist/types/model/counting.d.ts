export type Counting = {
    /**
     * it predicts a letter from the `order − 1` symbols before it
     */
    order: number;
    alphabet: string[];
    /**
     *   fills `out` with the chance of each letter after the first `length` of `letters`
     */
    chances: (letters: ArrayLike<number>, length: number, out: Float64Array | number[]) => void;
};
/**
 * @typedef {object} Counting
 * @property {number} order it predicts a letter from the `order − 1` symbols before it
 * @property {string[]} alphabet
 * @property {(letters: ArrayLike<number>, length: number, out: Float64Array | number[]) => void} chances
 *   fills `out` with the chance of each letter after the first `length` of `letters`
 */
/**
 * @param {Iterable<string>} names a repeated name counts once
 * @param {string[]} alphabet every letter of the names; entry 0 is "", the start and end mark
 * @param {number} order
 * @returns {Counting}
 */
export declare function createCounting(names: Iterable<string>, alphabet: string[], order: number): Counting;
/**
 * The counting model in the form that `createGenerator` takes. It knows no regions.
 * @param {Counting} counting
 * @returns {import("./model.js").Model}
 */
export declare function countingModel({ alphabet, chances }: Counting): import("./model.js").Model;
