import type { Checks } from "../checks/checks.js";
import type { NameOptions } from "./options.js";
import type { Prefix } from "./prefixes.js";
export type Gate = ReturnType<ReturnType<typeof createGates>>;
/**
 * Gives the function that makes one request's gate.
 * @param {Checks} checks
 * @param {number} leastSurprise the pack's own
 */
export declare function createGates(checks: Checks, leastSurprise: number): (options: NameOptions) => {
    found: string[];
    excluded: string[] | undefined;
    passes: (reason: string | false | undefined) => boolean;
    /** @type {(name: Prefix, text: string) => boolean} `text` is the name as it is returned */
    isWanted: (name: Prefix, text: string) => boolean;
    /** @type {(text: string, regions: string[]) => boolean} */
    isAllowed: (text: string, regions: string[]) => boolean;
    /**
     * Asked after the search, so that taking a name never changes which others a seed gives.
     * @param {string} name
     */
    isFree(name: string): boolean;
    /** @param {string} name */
    take(name: string): void;
    giveUp(count: number): never;
};
