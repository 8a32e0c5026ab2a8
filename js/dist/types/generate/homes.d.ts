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
    lexiconAt: (home: number) => {
        whole: () => import("../proofread/lexicon.js").Part;
        size: number;
        marks: import("../proofread/lexicon.js").Run;
        spell: (text: string, letters?: number[]) => number[];
        breaks: number[];
        matches: (word: number[], fewest?: number) => import("../proofread/lexicon.js").Run[][];
        usualLength: number;
        group: (group: number) => import("../proofread/lexicon.js").Part;
        capitals: number[];
        atSeams: (run: import("../proofread/lexicon.js").Run) => import("../proofread/lexicon.js").Run;
        seamShare: (run: import("../proofread/lexicon.js").Run) => number;
        joins(letters: number[], cut: number, keepsEnd: boolean): number;
    };
    regionUnder: ([latitude, longitude]: readonly number[], wanted?: string) => number;
    proofreadersAt: (home: number) => Proofreader[];
};
