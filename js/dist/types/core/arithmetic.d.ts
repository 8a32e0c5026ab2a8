export type Vector = number[];
export type Matrix = Vector[];
/**
 * Engines read plain arrays of doubles faster than typed arrays, and copy them faster than they
 * allocate. Starting from a fraction makes sure that the numbers are stored as doubles.
 * @type {(length: number) => Vector}
 */
export declare function zeros(length: number): Vector;
/** @param {number} x eˣ = (e^(x/1024))¹⁰²⁴, and so near zero a few terms of the series will do. */
export declare function exp(x: number): number;
/** @param {number} x */
export declare const sigmoid: (x: number) => number;
/** @param {number} x */
export declare const tanh: (x: number) => number;
/**
 * Turns the first `count` scores into chances that sum to one.
 * @type {(out: Vector, scores: ArrayLike<number>, count?: number) => void}
 */
export declare function softmax(out: Vector, scores: ArrayLike<number>, count?: number | undefined): void;
/** @type {(out: Vector, a: Vector, b: Vector) => Vector} out = a + b */
export declare function add(out: Vector, a: Vector, b: Vector): Vector;
/** @type {(a: Vector, b: Vector, from?: number, to?: number) => number} a · b, or a stretch of it */
export declare function dot(a: Vector, b: Vector, from?: number | undefined, to?: number | undefined): number;
/**
 * out = matrix · x. Nearly all the time is spent here, so it takes four rows and two columns at
 * once: each `x` is fetched once for four sums, and the sums need not wait for each other.
 * @type {(out: Vector, matrix: Matrix, x: Vector) => Vector}
 */
export declare function matvec(out: Vector, matrix: Matrix, x: Vector): Vector;
