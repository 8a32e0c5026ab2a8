import type { Place } from "./model.js";
import type { FileConfig } from "./weights.js";
/** @import { Place } from "./model.js" */
/** @import { FileConfig } from "./weights.js" */
/**
 * @param {FileConfig} config
 * @param {number[][]} table a row for anywhere, then one for each region, then for each anchor
 * @returns {(place: Place) => number[]} gives the condition vector
 */
export declare function createConditions(config: FileConfig, table: number[][]): (place: Place) => number[];
