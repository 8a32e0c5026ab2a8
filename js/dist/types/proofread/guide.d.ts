import type { Lexicon, Run } from "./lexicon.js";
export type Track = {
    /**
     * the last few
     */
    letters: number[];
    /**
     * the real beginning that is being followed
     */
    run?: Run;
    /**
     * those that the name has changed to, or may change to now
     */
    endings: Run[];
};
export type Guide = (before: Track | undefined, letter: number) => Track;
/**
 * @param {Lexicon} lexicon the names to begin like
 * @param {Run} ends the names to change to
 * @param {number} overlap how many letters the two must share; at a seam, one fewer
 * @returns {Guide}
 */
export declare function createGuide(lexicon: Lexicon, ends: Run, overlap: number): Guide;
/** @param {Track} track */
export declare const openLetters: ({ run, endings }: Track) => number[];
