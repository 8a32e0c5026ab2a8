export type Place = {
    /**
     * the weights sum to one
     */
    regions: [index: number, weight: number][];
    /**
     * latitude and longitude
     */
    at?: readonly number[];
};
export type State = {
    logits: ArrayLike<number>;
};
export type Step<S extends State = any> = (previous: S | undefined, letter: number) => S;
export type Model = {
    /**
     * entry 0 is "", the mark that starts and ends a name
     */
    alphabet: string[];
    regions: string[];
    /**
     * multiplications for each step
     */
    cost: number;
    reader: (place: Place) => Step;
};
/**
 * What a model is told about a name. With neither regions nor a point it means "anywhere".
 * @typedef {object} Place
 * @property {[index: number, weight: number][]} regions the weights sum to one
 * @property {readonly number[]} [at] latitude and longitude
 */
/**
 * What a model knows after some letters. It never changes, so many names can go on from it.
 * @typedef {{ logits: ArrayLike<number> }} State
 */
/**
 * Reads one more letter. A name begins with `step(undefined, MARK)`.
 * @template {State} [S=any]
 * @typedef {(previous: S | undefined, letter: number) => S} Step
 */
/**
 * @typedef {object} Model
 * @property {string[]} alphabet entry 0 is "", the mark that starts and ends a name
 * @property {string[]} regions
 * @property {number} cost multiplications for each step
 * @property {(place: Place) => Step} reader
 */
export declare const MARK = 0;
/** @type {Place} */
export declare const ANYWHERE: Place;
