import type { Lexicon, Part } from "./lexicon.js";
/**
 * @param {Lexicon} lexicon
 * @param {Part} own the part of it that is the region's own
 * @param {number[]} letters with both marks
 * @param {number[][]} chances the model's, before each letter but the first mark
 * @returns {Record<string, number>}
 */
export declare function signsOf(lexicon: Lexicon, own: Part, letters: number[], chances: number[][]): Record<string, number>;
