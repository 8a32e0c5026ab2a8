import type { Model, Place, State, Step } from "../model/model.js";
import type { Guide, Track } from "../proofread/guide.js";
/** The beginning of a name, as the model has read it for one place. */
export declare class Prefix {
    forest: Forest;
    step: Step;
    parent: Prefix | undefined;
    letter: number;
    kept: boolean;
    state: State;
    text: string;
    length: number;
    /** @type {Record<number, Prefix>} by letter */ longer: Record<number, Prefix>;
    /** @type {Prefix | undefined} */ plain: Prefix | undefined;
    /** @type {number[] | undefined} */ ownChances: number[] | undefined;
    /** @type {number[] | undefined} what sampler.js draws from, and the style that it is for */
    chances: number[] | undefined;
    /** @type {import("./sampler.js").Style | undefined} */ style: import("./sampler.js").Style | undefined;
    /** @type {Track | undefined} where a guide has it, and which guide */ track: Track | undefined;
    /** @type {Guide | undefined} */ guide: Guide | undefined;
    /**
     * @param {Forest} forest
     * @param {Step} step
     * @param {State} state
     * @param {Prefix} [parent]
     */
    constructor(forest: Forest, step: Step, state: State, parent?: Prefix, letter?: number, kept?: boolean);
    /**
     * This prefix and one more letter.
     * @param {number} letter
     * @param {boolean} keep whether it is likely to be wanted again
     * @returns {Prefix}
     */
    plus(letter: number, keep?: boolean): Prefix;
    /** The model's own chances for the next letter. */
    own(): number[];
    /**
     * The model's own chances at the start and after each letter.
     * @returns {number[][]}
     */
    history(): number[][];
    /**
     * The same letters as read for "anywhere", which an accent is measured against.
     * @returns {Prefix}
     */
    anywhere(): Prefix;
}
/** A tree of prefixes for each place that was asked for lately. */
export declare class Forest {
    model: Model;
    /** @type {Map<string, Prefix>} */
    roots: Map<string, Prefix>;
    room: number;
    /** @param {Model} model */
    constructor(model: Model);
    /**
     * @param {number[]} letters
     * @param {Place} place
     */
    read(letters: number[], place: Place): Prefix;
    /**
     * The empty prefix.
     * @param {Place} place
     */
    root(place: Place): Prefix;
}
/**
 * The chance of this whole name; by default, the model's own.
 * @param {Prefix} name
 * @param {(prefix: Prefix) => number[]} chancesOf
 */
export declare function likelihood(name: Prefix, chancesOf?: (prefix: Prefix) => number[]): number;
