import type { Checks } from "../checks/checks.js";
import type { Model } from "../model/model.js";
import type { NameOptions, Voice, Where } from "./options.js";
import type { Proofreading, Verdict } from "../proofread/proofreader.js";
export type About = {
    language: string | null;
    /**
     * of the shortest and the longest real name
     */
    lengths: number[];
    sampling: {
        temperature: number;
        accent: number;
        floor: number;
        min_surprise: number;
    };
    proofreading?: Proofreading | null;
    regions: {
        name: string;
        code: string | null;
        names: number;
        borrows?: number[] | null;
        landmarks?: number[];
    }[];
    /**
     * south, west, north, east
     */
    bounds: number[] | null;
};
export type LetterChance = {
    letter: string;
    probability: number;
};
export type NameGenerator = {
    regions: string[];
    name: (options?: NameOptions) => string;
    /**
     * all distinct
     */
    names: (count: number, options?: NameOptions) => string[];
    /**
     * likeliest first
     */
    next: (prefix?: string, options?: Where & Voice) => LetterChance[];
    /**
     *   `loss` is in nats, a mean over the letters and the end mark
     */
    score: (name: string, options?: Where) => {
        loss: number;
        letters: LetterChance[];
    };
    /**
     * likeliest first
     */
    locate: (name: string) => {
        region: string;
        probability: number;
    }[];
    /**
     * what the proofreader thinks
     */
    proofread: (name: string, options?: Where) => Verdict;
    /**
     * whether it is on the pack's lists of real names
     */
    isKnown: (name: string) => boolean;
};
/**
 * @param {Model} model
 * @param {Checks} checks
 * @param {About} about
 * @returns {NameGenerator}
 */
export declare function createGenerator(model: Model, checks: Checks, about: About): NameGenerator;
