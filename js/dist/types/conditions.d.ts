import type { Place } from "./model.js";
import type { Config } from "./weights.js";
/** @import { Place } from "./model.js" */
/** @import { Config } from "./weights.js" */
/**
 * @param {Config} config
 * @param {number[][]} table a row for anywhere, then one for each region, then for each anchor
 * @returns {(place: Place) => number[]} gives the condition vector
 */
export declare function createConditions(config: Config, table: number[][]): (place: Place) => number[];
