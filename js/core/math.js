// Math.exp, Math.log and Math.sin differ in the last bit from one engine to the next, which now and
// then would change a name. These need only + − × ÷.

import { exp, zeros } from "./arithmetic.js";

/** @param {number} x */
export function log(x) {
  if (!(x > 0 && x < Infinity)) return x || -Infinity;
  let halvings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) halvings++;
  for (; rest < Math.SQRT1_2; rest *= 2) halvings--;
  // log(rest) = 2 (y + y³/3 + y⁵/5 + …)
  const y = (rest - 1) / (rest + 1);
  let series = 0;
  for (let power = 19; power > 0; power -= 2) series = 1 / power + y * y * series;
  return halvings * Math.LN2 + 2 * y * series;
}

/** @type {(chance: number) => number} how surprising a chance is; always finite */
export const nats = (chance) => -log(chance || Number.MIN_VALUE);

/** @param {number} x radians */
export function sin(x) {
  const angle = x - 2 * Math.PI * Math.round(x / (2 * Math.PI));
  let series = 1;
  for (let n = 28; n > 0; n -= 2) series = 1 - (series * angle * angle) / (n * (n + 1));
  return angle * series;
}

/** @param {ArrayLike<number>} logits */
export function logSoftmax(logits) {
  const out = zeros(logits.length);
  let highest = -Infinity;
  let total = 0;
  for (let i = 0; i < out.length; i++) if (logits[i] > highest) highest = logits[i];
  for (let i = 0; i < out.length; i++) total += exp(logits[i] - highest);
  const logTotal = log(total);
  for (let i = 0; i < out.length; i++) out[i] = logits[i] - highest - logTotal;
  return out;
}

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} make
 */
export function times(length, make) {
  const made = [];
  while (made.length < length) made.push(make(made.length));
  return made;
}
