import type { Checks } from "../checks/checks.js";
import type { Model } from "../model/model.js";
import type { NameOptions, PersonOptions, Voice, Where } from "./options.js";
import type { Custom, Person } from "./people.js";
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
    /**
     * a writer's, in place of the pack's and the regions'
     */
    writing?: Proofreading | null;
    /**
     * the parts of the list: regions, kinds, or each kind in each
     */
    regions: {
        name: string;
        code: string | null;
        names: number;
        kind?: string | null;
        aliases?: string[];
        lengths?: number[] | null;
        borrows?: number[] | null;
        landmarks?: number[];
        proofreading?: Proofreading | null;
    }[];
    /**
     * by a folded name that is no region here, its pack
     */
    elsewhere?: Record<string, string>;
    person?: Custom | null;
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
    /**
     * such as `place`, `female`, `male` and `family`
     */
    kinds: string[];
    regions: string[];
    name: (options?: NameOptions) => string;
    /**
     * all distinct
     */
    names: (count: number, options?: NameOptions) => string[];
    person: (options?: PersonOptions) => Person;
    /**
     * of distinct full names
     */
    people: (count: number, options?: PersonOptions) => Person[];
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
