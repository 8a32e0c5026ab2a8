import type { About } from "./generator.js";
import type { Place } from "../model/model.js";
import type { Where } from "./options.js";
/**
 * @param {About} about
 * @param {(at: readonly number[], kind?: string) => number} [partUnder]
 */
export declare function createPlaces({ regions: listed, bounds, elsewhere }: About, partUnder?: (at: readonly number[], kind?: string) => number): {
    parts: {
        index: number;
        region: string;
        name: string;
        code: string | null;
        names: number;
        kind?: string | null;
        aliases?: string[];
        lengths?: number[] | null;
        borrows?: number[] | null;
        landmarks?: number[];
        proofreading?: import("../proofread/proofreader.js").Proofreading | null;
    }[];
    kinds: string[];
    regions: string[];
    placeFor: (where: Where) => Place;
};
