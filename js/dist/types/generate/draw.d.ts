import type { Random } from "../core/random.js";
import type { Place } from "../model/model.js";
import type { Gate } from "./gate.js";
import type { About } from "./generator.js";
import type { Homes } from "./homes.js";
import type { NameOptions } from "./options.js";
import type { Forest } from "./prefixes.js";
import type { Shape } from "./search.js";
export type Request = {
    options: NameOptions;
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
/** @import { Random } from "../core/random.js" */
/** @import { Place } from "../model/model.js" */
/** @import { Gate } from "./gate.js" */
/** @import { About } from "./generator.js" */
/** @import { Homes } from "./homes.js" */
/** @import { NameOptions } from "./options.js" */
/** @import { Forest } from "./prefixes.js" */
/** @import { Shape } from "./search.js" */
/**
 * @typedef {object} Request
 * @property {NameOptions} options
 * @property {Place} place
 * @property {Place} anywhere of the same kind
 * @property {{ shape: Shape, weight: number }[]} shapes
 * @property {(name: string) => string} written a name as it is returned, from the model's letters
 */
/**
 * @param {Forest} forest
 * @param {Homes | undefined} homes none in a pack that says nothing of proofreading
 * @param {About["sampling"]} sampling
 * @returns {(request: Request, gate: Gate, lenience: number, random: Random) =>
 *   { name: string | undefined, steps: number }}
 */
export declare function createDrawer(forest: Forest, homes: Homes | undefined, sampling: About["sampling"]): (request: Request, gate: Gate, lenience: number, random: Random) => {
    name: string | undefined;
    steps: number;
};
