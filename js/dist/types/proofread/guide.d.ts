import type { Lexicon } from "./lexicon.js";
import type { Run } from "./run.js";
export type Track = {
    /**
     * the name's last 0, 1, 2… letters, as far as the names to change to have them
     */
    recent: Run[];
    /**
     * the real beginning that is being followed
     */
    run?: Run;
    /**
     * those that the name has changed to, or may change to now
     */
    endings: Run[];
    /**
     * the letters that may come next
     */
    open: number[];
};
export type Guide = (before: Track | undefined, letter: number) => Track;
/**
 * @param {Lexicon} lexicon the names to begin like
 * @param {Run} ends the names to change to
 * @param {number} overlap how many letters the two must share; at a seam, one fewer
 * @returns {Guide}
 */
export declare function createGuide(lexicon: Lexicon, ends: Run, overlap: number): Guide;
