/**
 * How many insertions, deletions and changes of a letter turn one text into the other.
 * @param {string} from
 * @param {string} to
 */
export declare function editDistance(from: string, to: string): number;
/**
 * The choices that a mistyped word most likely meant, best first.
 * @param {string} typed
 * @param {string[]} choices
 */
export declare function nearest(typed: string, choices: string[]): string[];
