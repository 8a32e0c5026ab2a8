import type { Lexicon, Part } from "./lexicon.js";
export type Proofreading = {
    /**
     * of each sign in a name's risk
     */
    weights: Record<string, number>;
    /**
     * a name of this risk or less always passes
     */
    limit: number;
    /**
     * how evenly names are spread: see `commonest`
     */
    variety: number;
    /**
     * letters that two names must share for a change, beyond the usual
     */
    overlap?: number;
    /**
     * how many letters are drawn for a name, at most
     */
    effort?: number;
    /**
     * how much the model's sense of a region is exaggerated
     */
    stress: number;
};
export type Verdict = {
    /**
     * that the name passes, from 0 to 1
     */
    chance: number;
    /**
     * what rules it out altogether
     */
    slip: string | null;
    /**
     * the weighted sum of the signs, less the limit
     */
    risk: number;
    signs: Record<string, number>;
};
export type Proofreader = {
    guide?: import("./guide.js").Guide;
    effort?: number;
    /**
     * a factor on the temperature, for stress makes a model too sure
     */
    warmth: number;
    /**
     * the highest chance that any one name should be drawn with
     */
    commonest: number;
    /**
     *   `chances` are the model's before each letter and before the end, and `given` is what the caller
     *   asked for. A name whose chance is below `least` is not searched for slips.
     */
    judge: (name: string, chances: number[][], given: string[], least?: number) => Verdict;
};
export declare const MOST_LENIENT: number;
/**
 * @param {Proofreading} proofreading
 * @param {Lexicon} lexicon all the names that the region may use
 * @param {Part} own the region's own
 * @param {boolean} isWriter
 * @returns {Proofreader[]} from the strictest to the most lenient
 */
export declare function createProofreaders({ weights, limit, variety, stress, effort, overlap }: Proofreading, lexicon: Lexicon, own: Part, isWriter: boolean): Proofreader[];
