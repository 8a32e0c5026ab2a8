export type Known = {
    /**
     * whatever its case, accents and hyphens
     */
    isKnown: (name: string) => boolean;
    /**
     * the folded names of places that everybody knows
     */
    famous: string[];
    /**
     * the training names of each region, then those of no region
     */
    taught: string[][];
};
/**
 * @typedef {object} Known
 * @property {(name: string) => boolean} isKnown whatever its case, accents and hyphens
 * @property {string[]} famous the folded names of places that everybody knows
 * @property {string[][]} taught the training names of each region, then those of no region
 */
/**
 * @param {string} text
 * @returns {Known}
 */
export declare function readKnown(text: string): Known;
