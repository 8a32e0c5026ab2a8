import type { Letters } from "./letters.js";
import type { Model, Place } from "../model/model.js";
import type { State } from "../forward.js";
import type { NetworkModel } from "../model/network.js";
export type Lesson = Letters & {
    names: string[];
    network: NetworkModel;
};
export type Fit = {
    /**
     * the countries that the GRU is told
     */
    regions: Place["regions"];
    /**
     * of the counting model
     */
    order: number;
    /**
     * the weight of each opinion
     */
    trust: number[];
    /**
     * [the commonest letters][width]
     */
    rows: number[][];
};
export type Reading = {
    letters: number[];
    world: State;
    /**
     * [the GRU's, the counting model's][alphabet]
     */
    opinions: number[][];
    /**
     * [alphabet] the letters that may come next
     */
    fitting: boolean[];
};
/** @import { Letters } from "./letters.js" */
/** @import { Model, Place } from "../model/model.js" */
/** @import { State } from "../forward.js" */
/** @import { NetworkModel } from "../model/network.js" */
/** @typedef {Letters & { names: string[], network: NetworkModel }} Lesson the names in random order */
/**
 * @typedef {object} Fit
 * @property {Place["regions"]} regions the countries that the GRU is told
 * @property {number} order of the counting model
 * @property {number[]} trust the weight of each opinion
 * @property {number[][]} rows [the commonest letters][width]
 */
/**
 * @typedef {object} Reading what the two models make of some letters
 * @property {number[]} letters
 * @property {State} world
 * @property {number[][]} opinions [the GRU's, the counting model's][alphabet]
 * @property {boolean[]} fitting [alphabet] the letters that may come next
 */
/** The sampler never draws a letter that is this much less likely than the favourite. */
export declare const FLOOR = 0.01;
/**
 * @param {Lesson} lesson
 * @param {Fit} fit
 * @returns {Model}
 */
export declare function learnedModel(lesson: Lesson, fit: Fit): Model;
/**
 * @param {Lesson} lesson
 * @param {Fit} fit
 * @returns {(previous: Reading | undefined, letter: number) => Reading}
 */
export declare function createReader({ names, network, alphabet, inWorld, mayFollow }: Lesson, { regions, order }: Fit): (previous: Reading | undefined, letter: number) => Reading;
/**
 * @param {Reading} reading
 * @param {Fit} fit
 */
export declare function logitsOf({ world, opinions: [fromWorld, counted], fitting }: Reading, { trust, rows }: Fit): import("../core/arithmetic.js").Vector;
