// The pieces that the inside views are drawn with.

import { fill, make } from "../shared/dom.js";
import { number, t } from "../shared/page-data.js";
import { nameElement } from "../shared/sign.js";
import { heat } from "./heat.js";

/** @typedef {import("./heat.js").Heat} Heat */
/** @typedef {typeof import("./worker.js")} Functions */
/** @template {keyof Functions} Name @typedef {Awaited<ReturnType<Functions[Name]>>} Answer */

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {import("../shared/dom.js").Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** The start mark and the space, made visible. @param {string} letter */
export const symbol = (letter) => (letter === "" ? "▸" : letter === " " ? "␣" : letter);

/**
 * The map from a range of values to a range of pixels.
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 */
export function scale(values, from, to) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (/** @type {number} */ value) =>
    from + (to - from) * (most > least ? (value - least) / (most - least) : 0.5);
}

/** @param {Heat} map */
export function picture({ pixels }) {
  const canvas = make("canvas", { class: "heatmap", width: pixels.width, height: pixels.height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/** A line that tells the value of the cell that a pointer, or the arrow keys, are on. */
export const readout = () => make("p", { class: "readout", "aria-live": "polite" }, t("point_at"));

/**
 * @param {Heat} map
 * @param {string} label
 * @param {HTMLElement} line a `readout`
 * @param {(row: number, column: number) => string} nameCell
 */
export function heatmap(map, label, line, nameCell) {
  const { width, height } = map.pixels;
  const canvas = fill(picture(map), { role: "img", "aria-label": label, tabindex: 0 });
  let [row, column] = [height - 1, 0];

  /** @param {number} y @param {number} x */
  function moveTo(y, x) {
    [row, column] = [Math.min(Math.max(y, 0), height - 1), Math.min(Math.max(x, 0), width - 1)];
    const value = map.values[row * width + column];
    line.textContent = `${nameCell(row, column)}: ${Number.isNaN(value) ? "–" : number(value, 3)}`;
  }

  canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) =>
    moveTo(
      Math.floor((offsetY / canvas.clientHeight) * height),
      Math.floor((offsetX / canvas.clientWidth) * width),
    );
  canvas.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const pressed = (/** @type {string} */ arrow) => Number(event.key === `Arrow${arrow}`);
    moveTo(row + pressed("Down") - pressed("Up"), column + pressed("Right") - pressed("Left"));
  };
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas with a row for each letter
 * @param {string[]} letters
 * @param {boolean} across whether it has a column for each letter too
 */
export function lettered(canvas, letters, across = false) {
  const labels = (/** @type {string} */ side) =>
    make(
      "div",
      { class: side, "aria-hidden": true },
      ...letters.map((letter) => nameElement(symbol(letter))),
    );
  return make(
    "div",
    { class: "lettered", dir: "ltr", "--letters": letters.length },
    ...(across ? [labels("top")] : []),
    labels("side"),
    make("div", { class: "plot" }, canvas),
  );
}

/** @param {number} from 0 or −1 @param {string} low @param {string} high */
export function legend(from, low, high) {
  const ramp = Array.from({ length: 64 }, (_, step) => from + ((1 - from) * step) / 63);
  return make("p", { class: "legend" }, low, picture(heat([ramp])), high);
}

/** @param {string} caption @param {(Node | string)[]} content */
export const figure = (caption, ...content) =>
  make("figure", {}, make("figcaption", {}, caption), ...content);

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows
 */
export function table(label, headings, rows) {
  const head = make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell))));
  const made = make(
    "table",
    { class: "data" },
    make("thead", {}, head),
    make("tbody", {}, ...body),
  );
  return make("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, made);
}
