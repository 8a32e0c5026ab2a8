export declare const LONGEST_NAME = 64;
/**
 * A name without case or accents, with one space wherever it has spaces or punctuation.
 * Each check folds the same candidate, so the last one is remembered.
 */
export declare const foldWords: (key: string) => string;
/**
 * The key by which names are compared: `Bad Tölz`, `bad-tolz` and `BADTÖLZ` share one.
 * @param {string} name
 */
export declare const fold: (name: string) => string;
/**
 * Łódź → Lodz, Þór → Thor. It folds to the same key. A letter with no plain form stays.
 * @param {string} name
 */
export declare const inAscii: (name: string) => string;
