import type { Forest } from "./prefixes.js";
import type { Spelled } from "./search.js";
/** @import { Forest } from "./prefixes.js" */
/** @import { Spelled } from "./search.js" */
/**
 * @param {Forest} forest
 * @param {string | null} language
 * @param {string[][]} real the pack's names, in any groups
 */
export declare function createSpeller(forest: Forest, language: string | null, real: string[][]): (typed: unknown, option: string, beginsName?: boolean) => Spelled;
