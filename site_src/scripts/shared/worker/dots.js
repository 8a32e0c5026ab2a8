// The real places as dots of light, drawn off the page's thread: the world has 170,000 of them.

import { project } from "../projection.js";

/** @typedef {import("./real-names.js").RealName} RealName */

const GLOW = "#ffd24a";
const DIM = "#7489b3";

/**
 * @param {RealName[]} places
 * @param {RealName[] | undefined} lit those to pick out, if not all
 * @param {import("../projection.js").Frame} frame
 * @param {number} width in pixels
 */
export function drawDots(places, lit, frame, width) {
  const height = Math.round(width / frame.aspect);
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /**
   * The pixels that places fall on, each once: in a city, hundreds share one.
   * @param {RealName[]} layer
   */
  function pixelsOf(layer) {
    /** @type {Set<number>} */
    const pixels = new Set();
    for (const { at } of layer) {
      const [x, y] = at ? project(frame, at) : [-1, -1];
      if (x < 0 || x >= 1 || y < 0 || y >= 1) continue;
      pixels.add(Math.floor(y * height) * width + Math.floor(x * width));
    }
    return pixels;
  }

  /** The fewer the dots, the larger. @param {Set<number>} pixels @param {string} colour */
  function draw(pixels, colour, largest = width / 130) {
    const radius = Math.min(0.19 * Math.sqrt((width * height) / pixels.size), largest);
    const side = radius * Math.sqrt(Math.PI);
    Object.assign(pen, { fillStyle: colour, globalAlpha: 0.85 });
    for (const pixel of pixels) {
      const x = pixel % width;
      const y = (pixel - x) / width;
      // A circle this small looks like a square, which is far quicker to draw.
      if (radius < 1.5) pen.fillRect(x - side / 2, y - side / 2, side, side);
      else {
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.fill();
      }
    }
    return radius;
  }

  const radius = draw(pixelsOf(places), lit ? DIM : GLOW);
  if (lit) draw(pixelsOf(lit), GLOW, Math.max(radius, width / (lit.length < 500 ? 150 : 400)));
  return canvas.transferToImageBitmap();
}
