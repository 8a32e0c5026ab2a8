import type { Speller } from "./constraints.js";
import type { Forest } from "./prefixes.js";
/**
 * @param {Forest} forest
 * @param {Speller} spell
 * @param {{ index: number, region: string, names: number }[]} parts of the list
 * @param {boolean} isExact whether every region reads every letter
 * @returns {(name: string) => (region: string) => number} gives the chance of each region
 */
export declare function createLocator(forest: Forest, spell: Speller, parts: {
    index: number;
    region: string;
    names: number;
}[], isExact: boolean): (name: string) => (region: string) => number;
