import type { About } from "./generator.js";
import type { Place } from "../model/model.js";
import type { Where } from "./options.js";
/** @import { About } from "./generator.js" */
/** @import { Place } from "../model/model.js" */
/** @import { Where } from "./options.js" */
/**
 * @param {string[]} names the model's regions
 * @param {About} about
 * @returns {(where: Where) => Place}
 */
export declare function createPlaces(names: string[], { regions, bounds }: About): (where: Where) => Place;
