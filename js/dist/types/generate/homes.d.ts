import { Run } from "../proofread/run.js";
import type { Place } from "../model/model.js";
import type { Proofreader } from "../proofread/proofreader.js";
import type { About } from "./generator.js";
import type { Shape } from "./search.js";
export type Homes = ReturnType<typeof createHomes>;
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
        marks: Run;
        spell: (text: string, letters?: number[]) => number[];
        breaks: number[];
        matches: (word: number[], fewest?: number) => Run[][];
        usualLength: number;
        group: (group: number) => import("../proofread/lexicon.js").Part;
        capitals: number[];
        atSeams: (run: Run) => Run;
        seamShare: (run: Run) => number;
        joins(letters: number[], cut: number, keepsEnd: boolean): number;
    };
    regionUnder: ([latitude, longitude]: readonly number[], wanted?: string) => number;
    proofreadersAt: (home: number) => Proofreader[];
};
