/** @typedef {() => number} Random gives numbers from 0 up to, but not including, 1 */

/**
 * Chris Doty-Humphrey's sfc32 generator. The seed is stirred in letter by letter, so "town41" and
 * "town42" have nothing in common. A number is the same seed as its text.
 * @param {string | number} seed
 * @returns {Random}
 */
export function seededRandom(seed) {
  const text = String(seed).normalize();
  let a = 0;
  let b = 0x243f6a88; // digits of π: any start will do
  let c = 0x05a308d3;
  let counter = 0;

  function random() {
    const result = (a + b + ++counter) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 0x100000000;
  }

  for (let i = 0; i < text.length; i++) {
    a ^= Math.imul(text.charCodeAt(i), 0x9e3779b1);
    random();
    random();
  }
  for (let i = 0; i < 12; i++) random();
  return random;
}

/**
 * An index drawn in proportion to its weight, or −1 if no weight is above zero.
 * @param {number[]} weights
 * @param {number} target a random share of their sum
 */
export function pick(weights, target, from = 0) {
  let picked = -1;
  for (let i = from, reached = 0; i < weights.length && reached <= target; i++) {
    if (weights[i] > 0) picked = i;
    reached += weights[i];
  }
  return picked;
}
