export type Reading = {
    /**
     * all the names between marks: ·Aach·Ulm·
     */
    text: number[];
    /**
     * where the runs begin
     */
    places: number[];
    /**
     * −1 to read backwards
     */
    step: number;
};
/** Some letters that stand in a row in real names. The start and end marks count as letters. */
export declare class Run {
    reading: Reading;
    from: number;
    count: number;
    offset: number;
    static made: number;
    /** @type {number[] | undefined} those that follow it */ letters: number[] | undefined;
    /** @type {Run[] | undefined} the run with each of them */ longer: Run[] | undefined;
    /** @type {Run | undefined} the same letters, only where a seam follows them */ atSeams: Run | undefined;
    /** @type {number | undefined} */ seamShare: number | undefined;
    /**
     * @param {Reading} reading
     * @param {number} from the first of its places in the list
     * @param {number} count how often it stands in the text
     * @param {number} offset from each of them to the next letter
     */
    constructor(reading: Reading, from?: number, count?: number, offset?: number);
    /** The index of the next letter, wherever it stands. In order, however far the tree has grown. */
    ends(): number[];
    /** The letters that follow it. The first call sorts its places by them. */
    next(): number[];
    /** @param {number} letter */
    after(letter: number): Run | undefined;
    /**
     * This run and more letters, if a name has them.
     * @param {number[]} letters
     */
    plus(letters: number[], from?: number, to?: number): Run | undefined;
    /**
     * This run and each longer one along the letters, as far as the `fewest` names have them.
     * @param {number[]} letters
     */
    along(letters: number[], fewest?: number): Run[];
}
/** @param {Run | undefined} run */
export declare const countOf: (run: Run | undefined) => number;
/** @param {Run | undefined} run the logarithm of the number of letters that follow it */
export declare const variety: (run: Run | undefined) => number;
