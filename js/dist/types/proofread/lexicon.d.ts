import { Run } from "./run.js";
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
