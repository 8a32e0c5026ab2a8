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
};
/**
 * @param {Prefix} prefix
 * @param {Style} style
 */
export declare function chancesAfter(prefix: Prefix, style: Style): number[];
