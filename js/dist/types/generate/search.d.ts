import type { Prefix } from "./prefixes.js";
import type { Random } from "../core/random.js";
import type { Style } from "./sampler.js";
export type Spelled = {
    text: string;
    letters: number[];
};
export type Shape = {
    startsWith: Spelled;
    contains: Spelled;
    endsWith: Spelled;
    minLength: number;
    maxLength: number;
};
/**
 * @param {Prefix} root
 * @param {Shape} shape
 * @param {Style} style
 * @param {Random} random
 * @param {(name: Prefix, least: number) => number} judge a name's chance of passing, or 0 if that
 *   is no more than `least`
 * @param {number} effort steps, after which the best candidate so far has to do
 * @returns {{ name: string | undefined, steps: number }} no name, if this effort found none
 */
export declare function search(root: Prefix, shape: Shape, style: Style, random: Random, judge: (name: Prefix, least: number) => number, effort?: number): {
    name: string | undefined;
    steps: number;
};
