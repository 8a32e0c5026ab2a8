import type { Checks } from "../checks/checks.js";
import type { Request } from "./draw.js";
import type { About } from "./generator.js";
import type { NameOptions } from "./options.js";
import type { Forest } from "./prefixes.js";
/**
 * @param {Forest} forest
 * @param {Checks} checks
 * @param {About} about
 */
export declare function createInventor(forest: Forest, checks: Checks, about: About): {
    invent: (count: number, request: Request) => string[];
    homes: {
        stressed: (place: import("../model/model.js").Place, home: number) => import("../model/model.js").Place;
        homesOf: (place: import("../model/model.js").Place, shape: import("./search.js").Shape) => import("../model/model.js").Place["regions"];
        lexiconAt: (home: number) => {
            whole: () => import("../proofread/lexicon.js").Part;
            size: number;
            marks: import("../proofread/run.js").Run;
            spell: (text: string, letters?: number[]) => number[];
            breaks: number[];
            matches: (word: number[], fewest?: number) => import("../proofread/run.js").Run[][];
            usualLength: number;
            group: (group: number) => import("../proofread/lexicon.js").Part;
            capitals: number[];
            atSeams: (run: import("../proofread/run.js").Run) => import("../proofread/run.js").Run;
            seamShare: (run: import("../proofread/run.js").Run) => number;
            joins(letters: number[], cut: number, keepsEnd: boolean): number;
        };
        regionUnder: ([latitude, longitude]: readonly number[], wanted?: string) => number;
        proofreadersAt: (home: number) => import("../proofread/proofreader.js").Proofreader[];
    } | undefined;
};
/** @param {NameOptions} options */
export declare function randomFor({ seed, random }: NameOptions): import("../core/random.js").Random;
