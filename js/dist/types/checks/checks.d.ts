export declare const CHECK_FILES: string[];
export type Checks = {
    famous: string[];
    /**
     * these two as in known.js
     */
    taught: string[][];
    /**
     * never true of an invented name
     */
    isKnown: (name: string) => boolean;
    /**
     * known, or perhaps one of the wider words
     */
    mayBeReal: (name: string) => boolean;
    /**
     * in those regions' languages too
     */
    isBlocked: (name: string, regions?: string[]) => boolean;
};
/**
 * @typedef {object} Checks
 * @property {string[]} famous
 * @property {string[][]} taught these two as in known.js
 * @property {(name: string) => boolean} isKnown never true of an invented name
 * @property {(name: string) => boolean} mayBeReal known, or perhaps one of the wider words
 * @property {(name: string, regions?: string[]) => boolean} isBlocked in those regions' languages too
 */
/**
 * @param {Record<string, Uint8Array | undefined>} files a pack's CHECK_FILES; any may be absent
 * @returns {Checks}
 */
export declare function createChecks(files: Record<string, Uint8Array | undefined>): Checks;
