/** Some letters that stand in a row in real names. The start and end marks count as letters. */
export declare class Run {
    text: number[];
    ends: number[];
    step: number;
    /** @type {number[] | undefined} those that follow it */ letters: number[] | undefined;
    /** @type {Run[] | undefined} the run with each of them */ longer: Run[] | undefined;
    /** @type {Run | undefined} the same letters, only where a seam follows them */ atSeams: Run | undefined;
    seamShare: number;
    variety: number;
    /**
     * @param {number[]} text all the names between marks: ·Aach·Ulm·
     * @param {number[]} ends for each place where the run stands, the index of the next letter
     * @param {number} step −1 for a run that is read backwards
     */
    constructor(text: number[], ends: number[], step?: number);
    /** The letters that follow it. */
    next(): number[];
    /** @param {number} letter */
    after(letter: number): Run | undefined;
    /**
     * This run and more letters, if a name has them.
     * @param {number[]} letters
     */
    plus(letters: number[], from?: number, to?: number): Run | undefined;
    /**
     * This run and each longer one along the letters, as far as the `fewest` names have them.
     * @param {number[]} letters
     */
    along(letters: number[], fewest?: number): Run[];
}
/** @param {Run | undefined} run how often it stands in the names */
export declare const countOf: (run: Run | undefined) => number;
/** @param {Run | undefined} run the logarithm of the number of letters that follow it */
export declare const variety: (run: Run | undefined) => number;
export type Part = {
    /**
     * the run of no letters, which every other goes on from
     */
    empty: Run;
    /**
     * how many letters a stem should share with the one that it replaces
     */
    overlap: number;
};
export type Lexicon = ReturnType<typeof createLexicon>;
/**
 * @typedef {object} Part some of a lexicon's names
 * @property {Run} empty the run of no letters, which every other goes on from
 * @property {number} overlap how many letters a stem should share with the one that it replaces
 *
 * @typedef {ReturnType<typeof createLexicon>} Lexicon
 */
/**
 * @param {string[][]} groups of names
 * @param {string[]} alphabet the model's
 */
export declare function createLexicon(groups: string[][], alphabet: string[]): {
    whole: () => Part;
    size: number;
    marks: Run;
    spell: (text: string, letters?: number[]) => number[];
    breaks: number[];
    matches: (word: number[], fewest?: number) => Run[][];
    usualLength: number;
    /** @param {number} group */
    group: (group: number) => Part;
    capitals: number[];
    atSeams: (run: Run) => Run;
    seamShare: (run: Run) => number;
    joins(letters: number[], cut: number, keepsEnd: boolean): number;
};
