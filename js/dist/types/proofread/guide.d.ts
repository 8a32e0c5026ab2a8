import type { Lexicon, Run } from "./lexicon.js";
export type Track = {
    /**
     * the last few
     */
    letters: number[];
    /**
     * the real letters that are being followed
     */
    run: Run;
    /**
     * the last few in the names that it may change to, until it has
     */
    change?: Run;
    hasChanged?: boolean;
};
export type Guide = (before: Track | undefined, letter: number) => Track;
/** @import { Lexicon, Run } from "./lexicon.js" */
/**
 * @typedef {object} Track
 * @property {number[]} letters the last few
 * @property {Run} run the real letters that are being followed
 * @property {Run} [change] the last few in the names that it may change to, until it has
 * @property {boolean} [hasChanged]
 *
 * @typedef {(before: Track | undefined, letter: number) => Track} Guide
 */
/**
 * @param {Lexicon} beginnings the names to begin like
 * @param {Lexicon} ends the names to change to
 * @param {number} overlap how many letters the two must share
 * @returns {Guide}
 */
export declare function createGuide(beginnings: Lexicon, ends: Lexicon, overlap: number): Guide;
/** @param {Track} track */
export declare const openLetters: ({ run, change }: Track) => number[];
