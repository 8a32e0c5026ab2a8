// The arithmetic of the forward pass. It uses only + − × ÷ and √, which give the same bits in every
// JavaScript engine. Math.exp does not, and now and then its last bit would change a name.

/** @typedef {number[]} Vector */
/** @typedef {Vector[]} Matrix a list of rows */

/** @type {Vector[]} by length */
const blanks = [];

/**
 * Engines read plain arrays of doubles faster than typed arrays, and copy them faster than they
 * allocate. Starting from a fraction makes sure that the numbers are stored as doubles.
 * @type {(length: number) => Vector}
 */
export function zeros(length) {
  blanks[length] ??= [...Array(length)].map(() => 0.5).fill(0);
  return blanks[length].slice();
}

/** @param {number} x */
const toTheFourth = (x) => x * x * (x * x);

/** @param {number} x eˣ = (e^(x/1024))¹⁰²⁴, and so near zero a few terms of the series will do. */
export function exp(x) {
  const y = x < -1024 ? -1 : x / 1024;
  const root = 1 + y * (1 + y * (1 / 2 + y * (1 / 6 + y * (1 / 24))));
  return toTheFourth(toTheFourth(toTheFourth(toTheFourth(toTheFourth(root)))));
}

/** @param {number} x */
export const sigmoid = (x) => 1 / (1 + exp(-x));

/** @param {number} x */
export const tanh = (x) => 2 * sigmoid(2 * x) - 1;

/**
 * Turns the first `count` scores into chances that sum to one.
 * @type {(out: Vector, scores: ArrayLike<number>, count?: number) => void}
 */
export function softmax(out, scores, count = scores.length) {
  let highest = -Infinity;
  let total = 0;
  for (let i = 0; i < count; i++) if (scores[i] > highest) highest = scores[i];
  for (let i = 0; i < count; i++) total += out[i] = exp(scores[i] - highest);
  for (let i = 0; i < count; i++) out[i] /= total;
}

/** @type {(out: Vector, a: Vector, b: Vector) => Vector} out = a + b */
export function add(out, a, b) {
  for (let i = 0; i < out.length; i++) out[i] = a[i] + b[i];
  return out;
}

/** @type {(a: Vector, b: Vector, from?: number, to?: number) => number} a · b, or a stretch of it */
export function dot(a, b, from = 0, to = a.length) {
  let sum = 0;
  for (let i = from; i < to; i++) sum += a[i] * b[i];
  return sum;
}

/**
 * out = matrix · x. Nearly all the time is spent here, so it takes four rows and two columns at
 * once: each `x` is fetched once for four sums, and the sums need not wait for each other.
 * @type {(out: Vector, matrix: Matrix, x: Vector) => Vector}
 */
export function matvec(out, matrix, x) {
  let row = 0;
  for (; row + 4 <= matrix.length && x.length % 2 === 0; row += 4) {
    const a = matrix[row];
    const b = matrix[row + 1];
    const c = matrix[row + 2];
    const d = matrix[row + 3];
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let i = 0; i < x.length; i += 2) {
      sumA += a[i] * x[i] + a[i + 1] * x[i + 1];
      sumB += b[i] * x[i] + b[i + 1] * x[i + 1];
      sumC += c[i] * x[i] + c[i + 1] * x[i + 1];
      sumD += d[i] * x[i] + d[i + 1] * x[i + 1];
    }
    out[row] = sumA;
    out[row + 1] = sumB;
    out[row + 2] = sumC;
    out[row + 3] = sumD;
  }
  for (; row < matrix.length; row++) out[row] = dot(matrix[row], x); // whatever did not fit
  return out;
}
