// What the generator needs from a model. The networks, the counting model and `learn` all fit.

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

export const MARK = 0;

/** @type {Place} */
export const ANYWHERE = { regions: [] };
