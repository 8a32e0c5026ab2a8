/**
 * @param {Uint8Array | undefined} file a pack's blocked.json
 * @returns {(name: string) => boolean}
 */
export declare function createOffenceCheck(file: Uint8Array | undefined): (name: string) => boolean;
/**
 * A test for whether a name has any of `words` in it, whatever the case, accents and hyphens.
 * @param {string[]} words
 * @returns {(name: string) => boolean}
 */
export declare function blockWords(words: string[]): (name: string) => boolean;
