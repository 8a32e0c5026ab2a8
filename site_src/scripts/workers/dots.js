// The real places as dots of light, drawn off the page's thread: the world has 170,000 of them.

import { project } from "../shared/projection.js";

/** @typedef {import("./real-names.js").RealName} RealName */

const GLOW = "#ffd24a";
const DIM = "#7489b3";

/**
 * @param {RealName[]} places
 * @param {RealName[] | undefined} lit those to pick out, if not all
 * @param {import("../shared/projection.js").Frame} frame
 * @param {number} width in pixels
 */
export function drawDots(places, lit, frame, width) {
  const height = Math.round(width / frame.aspect);
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /** The fewer the dots, the larger. @param {RealName[]} layer @param {string} colour */
  function draw(layer, colour, largest = width / 130) {
    const spots = layer.flatMap(({ at }) => (at ? [project(frame, at)] : []));
    const inView = spots.filter(([x, y]) => x >= 0 && x <= 1 && y >= 0 && y <= 1);
    const radius = Math.min(0.19 * Math.sqrt((width * height) / inView.length), largest);
    Object.assign(pen, { fillStyle: colour, globalAlpha: 0.85 });
    for (const [x, y] of inView) {
      // A circle this small looks like a square, which is far quicker to draw.
      if (radius < 1.2) pen.fillRect(x * width - 0.6, y * height - 0.6, 1.2, 1.2);
      else {
        pen.beginPath();
        pen.arc(x * width, y * height, radius, 0, 2 * Math.PI);
        pen.fill();
      }
    }
    return radius;
  }

  const radius = draw(places, lit ? DIM : GLOW);
  if (lit) draw(lit, GLOW, Math.max(radius * 1.6, width / (lit.length < 500 ? 170 : 420)));
  return canvas.transferToImageBitmap();
}
