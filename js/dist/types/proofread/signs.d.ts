import type { Lexicon, Part } from "./lexicon.js";
export type Evidence = {
    lexicon: Lexicon;
    /**
     * the part of it that is the region's own
     */
    own: Part;
    /**
     * a costly sign that has none is not worked out
     */
    weights: Record<string, number>;
};
/**
 * What the signs are read from.
 * @typedef {object} Evidence
 * @property {Lexicon} lexicon
 * @property {Part} own the part of it that is the region's own
 * @property {Record<string, number>} weights a costly sign that has none is not worked out
 */
/**
 * @param {Evidence} evidence
 * @param {number[]} letters with both marks
 * @param {number[][]} chances the model's, before each letter but the first mark
 * @returns {Record<string, number>}
 */
export declare function signsOf({ lexicon, own, weights }: Evidence, letters: number[], chances: number[][]): Record<string, number>;
