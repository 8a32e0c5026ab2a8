/**
 * How many insertions, deletions and changes of a letter turn one text into the other.
 * @param {string} from
 * @param {string} to
 * @param {number} most a greater distance is not worked out exactly
 */
export declare function editDistance(from: string, to: string, most?: number): number;
