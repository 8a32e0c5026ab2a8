// The dot map on the page. A worker draws the dots; pins are elements on top.

import { fill, make } from "./dom.js";
import { pack } from "./page-data.js";
import { frameAround, project, widened } from "./projection.js";

/** @typedef {{ at: import("./projection.js").Point, style?: string }} Pin */

/**
 * @param {HTMLElement} element
 * @param {import("./projection.js").Bounds} bounds
 */
export function createMap(element, bounds) {
  const home = frameAround(pack.mainland ?? bounds);
  const whole = widened(home, bounds);
  const canvas = make("canvas");
  fill(element, { "--aspect": whole.aspect }, [canvas]);

  return {
    home,
    whole,

    /** How many device pixels wide the dots should be drawn. */
    pixels: () =>
      Math.round(Math.max(element.clientWidth, 320) * Math.min(devicePixelRatio + 1, 3)),

    /** @param {ImageBitmap} dots */
    showDots(dots) {
      Object.assign(canvas, { width: dots.width, height: dots.height });
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(dots);
      element.classList.add("drawn");
    },

    /** @param {Pin[]} pins @param {import("./projection.js").Frame} frame */
    showPins(pins, frame) {
      for (const pin of element.querySelectorAll(".pin")) pin.remove();
      for (const { at, style = "" } of pins) {
        const [x, y] = project(frame, at);
        element.append(make("span", { class: `pin ${style}`, "--x": x, "--y": y }));
      }
    },
  };
}
