import type { Place } from "../model/model.js";
import type { Proofreader } from "../proofread/proofreader.js";
import type { About } from "./generator.js";
import type { Shape } from "./search.js";
export type Homes = ReturnType<typeof createHomes>;
/** @import { Place } from "../model/model.js" */
/** @import { Lexicon } from "../proofread/lexicon.js" */
/** @import { Proofreader, Proofreading } from "../proofread/proofreader.js" */
/** @import { About } from "./generator.js" */
/** @import { Shape } from "./search.js" */
/** @typedef {ReturnType<typeof createHomes>} Homes */
/**
 * @param {About} about a pack that is proofread
 * @param {string[][]} taught the real names of each region, then those of no region
 * @param {string[]} alphabet
 */
export declare function createHomes({ proofreading, writing, regions }: About, taught: string[][], alphabet: string[]): {
    stressed: (place: Place, home: number) => Place;
    homesOf: (place: Place, shape: Shape) => Place["regions"];
    regionUnder: ([latitude, longitude]: readonly number[], wanted?: string) => number;
    proofreadersAt: (home: number) => Proofreader[];
};
