import type { PackSource, Transfer } from "../pack/pack.js";
export type LearnOptions = Transfer & {
    base?: PackSource;
};
export type LearnedGenerator = import("../generate/generator.js").NameGenerator & {
    save: () => string;
};
/**
 * Learns the style of a list. The same names, in any order, give the same model in every engine.
 * @param {Iterable<string>} list 20 to 50,000 different names, in any script
 * @param {LearnOptions} [options]
 * @returns {Promise<LearnedGenerator>}
 */
export declare function learn(list: Iterable<string>, options?: LearnOptions): Promise<LearnedGenerator>;
/**
 * Opens what `save()` gave. That holds all it needs, so a newer world pack changes no name.
 * @param {string} saved
 * @returns {LearnedGenerator}
 */
export declare function restore(saved: string): LearnedGenerator;
