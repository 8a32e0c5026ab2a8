import type { Guide } from "../proofread/guide.js";
import type { Prefix } from "./prefixes.js";
export type Style = {
    temperature: number;
    /**
     * zero where the place is "anywhere"
     */
    accent: number;
    /**
     * a letter this much less likely than the favourite is never drawn
     */
    floor: number;
    /**
     * leaves only some letters open
     */
    guide?: Guide;
    /**
     * the same for the same numbers
     */
    key: string;
};
/** @import { Guide, Track } from "../proofread/guide.js" */
/** @import { Prefix } from "./prefixes.js" */
/**
 * @typedef {object} Style
 * @property {number} temperature
 * @property {number} accent zero where the place is "anywhere"
 * @property {number} floor a letter this much less likely than the favourite is never drawn
 * @property {Guide} [guide] leaves only some letters open
 * @property {string} key the same for the same numbers
 */
/** @type {(temperature: number, accent: number, floor: number, guide?: Guide) => Style} */
export declare function styleOf(temperature: number, accent: number, floor: number, guide: Guide | undefined): Style;
/**
 * @param {Prefix} prefix
 * @param {Style} style
 */
export declare function chancesAfter(prefix: Prefix, style: Style): number[];
