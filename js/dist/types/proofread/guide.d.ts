import type { Lexicon, Part, Run } from "./lexicon.js";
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
 * @param {Part} ends the names to change to
 * @param {number} overlap how many letters the two must share
 * @param {boolean} isStrict or else it may change anywhere
 * @returns {Guide}
 */
export declare function createGuide(lexicon: Lexicon, ends: Part, overlap: number, isStrict: boolean): Guide;
/** @param {Track} track */
export declare const openLetters: ({ run, endings }: Track) => number[];
