import type { Checks } from "../checks/checks.js";
import type { Random } from "../core/random.js";
import type { Place } from "../model/model.js";
import type { Proofreader } from "../proofread/proofreader.js";
import type { About } from "./generator.js";
import type { NameOptions } from "./options.js";
import type { Forest } from "./prefixes.js";
import type { Shape } from "./search.js";
export type Plan = {
    place: Place;
    /**
     * of the same kind
     */
    anywhere: Place;
    shapes: {
        shape: Shape;
        weight: number;
    }[];
    /**
     * a name as it is returned, from the model's letters
     */
    written: (name: string) => string;
};
/**
 * @param {Forest} forest
 * @param {Checks} checks
 * @param {About} about
 */
export declare function createInventor(forest: Forest, checks: Checks, { sampling, proofreading, regions }: About): {
    invent: (count: number, plan: Plan, options: NameOptions) => string[];
    homes: {
        stressed: (place: Place, home: number) => Place;
        homesOf: (place: Place, shape: Shape) => Place["regions"];
        regionUnder: ([latitude, longitude]: readonly number[], wanted?: string) => number;
        proofreadersAt: (home: number) => Proofreader[];
    } | null | undefined;
};
/** @param {NameOptions} options */
export declare function randomFor({ seed, random }: NameOptions): Random;
