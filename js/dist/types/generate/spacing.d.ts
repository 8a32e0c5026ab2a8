export type Entry = {
    name: string;
    next?: Entry;
};
export declare class Taken {
    /** @type {string[]} */
    names: string[];
    keys: Set<any>;
    /** @type {{ filed: string[], entries: Map<number, Entry> }[]} by the number of edits asked about */
    indexes: {
        filed: string[];
        entries: Map<number, Entry>;
    }[];
    /** @param {string} name */
    add(name: string, key?: string): void;
    /**
     * Whether the name is here in any spelling, or one that is less than `distance` edits from it.
     * @param {string} name
     */
    has(name: string, distance?: number): boolean;
    /**
     * Whether some name is `edits` insertions, deletions and changes from this one, or fewer.
     * @param {string} asked
     * @param {number} edits
     */
    hasNear(asked: string, edits: number): boolean;
}
/**
 * Indexes `exclude`. A map is named call by call with one growing list, so the last index is used
 * again as long as the list still begins with the same names.
 * @returns {(exclude: Iterable<string>) => Taken}
 */
export declare function createExcluder(): (exclude: Iterable<string>) => Taken;
