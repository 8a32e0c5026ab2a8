// The vectors that a model has learned for letters and regions, seen flat.

import { make } from "../shared/dom.js";
import { pack, percent, t } from "../shared/page-data.js";
import { regionLabel } from "../shared/regions.js";
import { figure, scale, svg, symbol } from "./figures.js";
import { placeLabels } from "./labels.js";

/** @typedef {NonNullable<import("./figures.js").Answer<"vectors">["letters"]>} View */

const VOWEL = /^[aeiouyıøæœаеиоуыэюяієαεηιουω]/;
const isVowel = (/** @type {string} */ letter) =>
  letter !== "й" && VOWEL.test(letter.normalize("NFD"));

const LETTER_SIZE = 20; // pixels, as in inside.css
const REGION_FONT = "12px system-ui, sans-serif";

/**
 * @typedef {object} Lettering
 * @property {(label: string) => { width: number, height: number }} sizeOf
 * @property {(label: string, x: number, y: number) => SVGElement[]} draw
 */

/** @type {Lettering} */
const LETTERS = {
  sizeOf: () => ({ width: LETTER_SIZE, height: LETTER_SIZE }),
  draw(letter, x, y) {
    const style = isVowel(letter) ? "label point vowel" : "label point";
    const text = svg("text", { class: style, x, y: y - 1, lang: pack.language }, symbol(letter));
    const halo = svg("circle", { class: "halo", cx: x, cy: y, r: LETTER_SIZE / 2 });
    return isVowel(letter) ? [halo, text] : [text];
  },
};

const ruler = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
ruler.font = REGION_FONT;

/** @type {Lettering} */
const REGIONS = {
  sizeOf: (region) => ({ width: ruler.measureText(regionLabel(region)).width + 4, height: 16 }),
  draw: (region, x, y) => [svg("text", { class: "label", x, y }, regionLabel(region))],
};

/**
 * A dot for each vector, and a thread from there to its label.
 * @param {View} view
 * @param {number} width
 * @param {string} caption
 * @param {Lettering} lettering
 */
function scatter({ labels, points }, width, caption, { sizeOf, draw }) {
  const height = labels.length > 32 ? 480 : Math.min(width, 400);
  const along = (/** @type {number} */ axis) => points.map((point) => point[axis]);
  const [x, y] = [scale(along(0), 22, width - 22), scale(along(1), height - 22, 22)];
  const dots = labels.map((label, at) => ({
    x: x(points[at][0]),
    y: y(points[at][1]),
    ...sizeOf(label),
  }));
  const boxes = placeLabels(dots, width, height);

  const threads = boxes.flatMap((box, at) => {
    if (!box) return [];
    const { x: x1, y: y1 } = dots[at];
    const x2 = Math.min(Math.max(x1, box.x - box.width / 2 + 2), box.x + box.width / 2 - 2);
    const y2 = Math.min(Math.max(y1, box.y - box.height / 2 + 2), box.y + box.height / 2 - 2);
    return svg("line", { class: "thread", x1, y1, x2, y2 });
  });
  const marks = labels.map((label, at) =>
    svg(
      "g",
      {},
      svg("title", {}, regionLabel(label)),
      svg("circle", { class: "dot", cx: dots[at].x, cy: dots[at].y, r: 2.5 }),
      ...(boxes[at] ? draw(label, boxes[at].x, boxes[at].y) : []),
    ),
  );
  const viewBox = `0 0 ${width} ${height}`;
  const attributes = { class: "plot-area", viewBox, role: "img", "aria-label": caption };
  return figure(caption, svg("svg", attributes, ...threads, ...marks));
}

/**
 * @param {import("./figures.js").Answer<"vectors">} answer
 * @param {number} room the width at hand, in pixels
 */
export function drawVectors({ size, letters, regions }, room) {
  const width = room < 800 || !regions ? Math.min(room, 560) : room / 2;
  const caption = (/** @type {string} */ key, /** @type {View} */ view) =>
    t(key, { size, kept: percent(view.kept) });
  const figures = [
    letters && scatter(letters, width, caption("letter_vectors", letters), LETTERS),
    regions && scatter(regions, width, caption("region_vectors", regions), REGIONS),
  ];
  return [make("div", { class: "figure-grid" }, ...figures.filter((made) => !!made))];
}
