/** Some letters that stand in a row in real names. The start and end marks count as letters. */
export declare class Run {
    text: number[];
    ends: number[];
    length: number;
    /** @type {Map<number, Run> | undefined} */ longer: Map<number, Run> | undefined;
    /** @type {number | undefined} */ openingCount: number | undefined;
    /** @type {number | undefined} */ endingCount: number | undefined;
    /**
     * @param {number[]} text all the names between marks: ·Aach·Ulm·
     * @param {number[]} ends for each place where the run stands, the index after it
     * @param {number} length
     */
    constructor(text: number[], ends: number[], length: number);
    /** By letter, the runs that are one letter longer. */
    next(): Map<number, Run>;
    /**
     * This run and more letters, if a name has them.
     * @param {number[]} letters
     */
    plus(letters: number[], from?: number, to?: number): Run | undefined;
    /** How many different letters come before it. Many do before `dorf·`, and few before `orf·`. */
    openings(): number;
    /** @param {Run} empty Of the first names that begin so, how many go on with a true ending. */
    endings(empty: Run): number;
}
export type Lexicon = {
    /**
     * the run of no letters, which every other goes on from
     */
    empty: Run;
    /**
     * a newline is the mark, and an unknown letter −1
     */
    spell: (text: string) => number[];
    capital: (letter: number) => number;
    /**
     * what ends a word: the mark, a space, a hyphen
     */
    breaks: number[];
    /**
     * how many letters the beginning and the end of a name should share
     */
    overlap: number;
    usualLength: number;
};
/**
 * @typedef {object} Lexicon
 * @property {Run} empty the run of no letters, which every other goes on from
 * @property {(text: string) => number[]} spell a newline is the mark, and an unknown letter −1
 * @property {(letter: number) => number} capital
 * @property {number[]} breaks what ends a word: the mark, a space, a hyphen
 * @property {number} overlap how many letters the beginning and the end of a name should share
 * @property {number} usualLength
 */
/**
 * @param {string[]} names
 * @param {string[]} alphabet the model's
 * @returns {Lexicon}
 */
export declare function createLexicon(names: string[], alphabet: string[]): Lexicon;
