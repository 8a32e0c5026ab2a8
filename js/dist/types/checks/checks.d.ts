export declare const CHECK_FILES: string[];
export type Checks = {
    /**
     * exact: never true of an invented name
     */
    isKnown: (name: string) => boolean;
    /**
     * known, or perhaps one of the wider words
     */
    mayBeReal: (name: string) => boolean;
    isBlocked: (name: string) => boolean;
};
/**
 * @typedef {object} Checks
 * @property {(name: string) => boolean} isKnown exact: never true of an invented name
 * @property {(name: string) => boolean} mayBeReal known, or perhaps one of the wider words
 * @property {(name: string) => boolean} isBlocked
 */
/**
 * @param {Record<string, Uint8Array | undefined>} files a pack's CHECK_FILES; any may be absent
 * @returns {Checks}
 */
export declare function createChecks(files: Record<string, Uint8Array | undefined>): Checks;
