/**
 * @param {Uint8Array | undefined} file a pack's blocked.json
 * @returns {(name: string, regions?: string[]) => boolean} `regions` add their own languages
 */
export declare function createOffenceCheck(file: Uint8Array | undefined): (name: string, regions?: string[]) => boolean;
/**
 * A test for whether a name has any of `words` in it, whatever the case, accents and hyphens.
 * A word that is only a mark, such as a space, stands for that mark.
 * @param {string[]} words
 * @returns {(name: string) => boolean}
 */
export declare function blockWords(words: string[]): (name: string) => boolean;
