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
     * any letter that goes on from this may come next
     */
    open: Run;
    hasChanged: boolean;
};
export type Guide = (before: Track | undefined, letter: number) => Track;
/** @import { Lexicon, Run } from "./lexicon.js" */
/**
 * @typedef {object} Track
 * @property {number[]} letters the last few
 * @property {Run} run the real letters that are being followed
 * @property {Run} open any letter that goes on from this may come next
 * @property {boolean} hasChanged
 *
 * @typedef {(before: Track | undefined, letter: number) => Track} Guide
 */
/**
 * @param {Lexicon} lexicon
 * @param {number} overlap how many letters the two names must share
 * @returns {Guide}
 */
export declare function createGuide({ empty }: Lexicon, overlap: number): Guide;
