/**
 * @param {string} name
 * @param {(text: string) => number} count how often the real names have some text
 * @param {string[]} given what the caller asked for, which is never held against a name
 * @returns {string | undefined} the first slip
 */
export declare function findSlip(name: string, count: (text: string) => number, given: string[]): string | undefined;
