/**
 * The choices that a mistyped word most likely meant: those that have most of its runs of two and
 * three letters, where the start and the end count as letters.
 * @param {string} typed
 * @param {string[]} choices
 */
export declare function nearest(typed: string, choices: string[]): string[];
