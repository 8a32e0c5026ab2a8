/**
 * Without a qualifier in brackets and with abbreviations written out, where no name has such marks.
 * @param {string} text
 * @param {string[]} alphabet
 * @param {string[][]} real names, in any groups
 */
export declare function writtenOut(text: string, alphabet: string[], real: string[][]): string;
/**
 * `Büttel` and `-büttel` mean `büttel`, unless real names have them as a word of its own.
 * @param {string} part
 * @param {string[][]} real
 */
export declare function asInNames(part: string, real: string[][]): string;
