export type Branch = {
    /**
     * a code point
     */
    letter: number;
    /**
     * whether a name ends here
     */
    ends: boolean;
    child?: Branch;
    sibling?: Branch;
};
export declare class Taken {
    /** @type {string[]} */
    names: string[];
    keys: Set<any>;
    forwards: Branch;
    backwards: Branch;
    planted: number;
    /** @param {string} name */
    add(name: string, key?: string): void;
    /**
     * Whether the name is here in any spelling, or one that is less than `distance` edits from it.
     * @param {string} name
     */
    has(name: string, distance?: number): boolean;
    /**
     * Whether some name is `edits` insertions, deletions and changes from this one, or fewer.
     * One half of the name holds at most half of the edits. So each tree is entered from its end
     * with that smaller allowance, which spares most of the branching near the root.
     * @param {string} name
     * @param {number} edits
     */
    hasNear(name: string, edits: number): boolean;
}
/**
 * Indexes `exclude`. A map is named call by call with one growing list, so the last index is used
 * again as long as the list still begins with the same names.
 * @returns {(exclude: Iterable<string>) => Taken}
 */
export declare function createExcluder(): (exclude: Iterable<string>) => Taken;
