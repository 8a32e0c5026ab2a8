// A matrix as pixels: blue below zero, dark at zero, yellow above.

/** @typedef {{ pixels: ImageData, values: Float32Array }} Heat row by row */

const ZERO = [14, 23, 41];
const BELOW = [90, 175, 255];
const ABOVE = [255, 214, 64];

/**
 * @param {number[][]} rows a short row ends in blanks
 * @param {number} brightest the size of value that gets the full colour
 * @returns {Heat}
 */
export function heat(rows, brightest = 1) {
  const width = rows[rows.length - 1].length;
  const pixels = new ImageData(width, rows.length);
  const { data } = pixels;
  const values = new Float32Array(width * rows.length).fill(Number.NaN);
  rows.forEach((row, y) => {
    for (let x = 0, at = y * width; x < row.length; x++, at++) {
      const colour = row[x] < 0 ? BELOW : ABOVE;
      const strength = Math.min(Math.abs(row[x]) / brightest, 1);
      for (let channel = 0; channel < 3; channel++) {
        data[4 * at + channel] = ZERO[channel] + strength * (colour[channel] - ZERO[channel]);
      }
      data[4 * at + 3] = 255;
      values[at] = row[x];
    }
  });
  return { pixels, values };
}
