export type Letters = {
    /**
     * the end mark, then the list's letters, the commonest first
     */
    alphabet: string[];
    /**
     * the ids of a name's letters and of the end mark
     */
    spell: (name: string) => number[];
    /**
     * for each letter, whether the list has it,
     * and has its kind after that kind of letter: no capital mid-word, no vowel sign first
     */
    mayFollow: (previous: number) => boolean[];
    /**
     * after a letter, the world model's id for each
     */
    inWorld: (previous: number) => number[];
};
/**
 * @typedef {object} Letters
 * @property {string[]} alphabet the end mark, then the list's letters, the commonest first
 * @property {(name: string) => number[]} spell the ids of a name's letters and of the end mark
 * @property {(previous: number) => boolean[]} mayFollow for each letter, whether the list has it,
 *   and has its kind after that kind of letter: no capital mid-word, no vowel sign first
 * @property {(previous: number) => number[]} inWorld after a letter, the world model's id for each
 */
/**
 * @param {string[]} names
 * @param {string[]} world the world model's alphabet
 * @returns {Letters}
 */
export declare function chooseLetters(names: string[], world: string[]): Letters;
