// The vectors that a model has learned for letters and regions, seen flat.

import { make } from "../shared/dom.js";
import { pack, percent, t } from "../shared/page-data.js";
import { figure, scale, svg, symbol } from "./figures.js";

/** @typedef {NonNullable<import("./figures.js").Answer<"vectors">["letters"]>} View */

const VOWEL = /^[aeiouyıøæœаеиоуыэюяієαεηιουω]/;
const isVowel = (/** @type {string} */ letter) =>
  letter !== "й" && VOWEL.test(letter.normalize("NFD"));

/**
 * @param {View} view
 * @param {number} width
 * @param {string} caption
 * @param {(label: string, x: number, y: number) => SVGElement[]} mark
 */
function scatter({ labels, points }, width, caption, mark) {
  const height = Math.min(width, 400);
  const x = scale(
    points.map((point) => point[0]),
    22,
    width - 22,
  );
  const y = scale(
    points.map((point) => point[1]),
    height - 22,
    22,
  );
  const marks = labels.map((label, index) =>
    svg("g", {}, svg("title", {}, label), ...mark(label, x(points[index][0]), y(points[index][1]))),
  );
  return figure(
    caption,
    svg(
      "svg",
      { class: "plot-area", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": caption },
      ...marks,
    ),
  );
}

/** @param {string} letter @param {number} x @param {number} y */
function letterMark(letter, x, y) {
  const text = svg(
    "text",
    { class: isVowel(letter) ? "point vowel" : "point", x, y: y - 1, lang: pack.language },
    symbol(letter),
  );
  return isVowel(letter) ? [svg("circle", { class: "halo", cx: x, cy: y, r: 10 }), text] : [text];
}

/**
 * Labels a dot where there is room beside it, and leaves the rest to their tooltips.
 * @param {number} width
 */
function regionMarks(width) {
  /** @type {{ left: number, right: number, y: number }[]} */
  const taken = [];
  return (/** @type {string} */ region, /** @type {number} */ x, /** @type {number} */ y) => {
    const size = 6.6 * region.length;
    const places = [0, -11, 11].flatMap((shift) =>
      [x + 6, x - 6 - size].map((left) => ({ left, right: left + size, y: y + shift })),
    );
    const free = places.find(
      (place) =>
        place.left > 0 &&
        place.right < width &&
        taken.every(
          (other) =>
            Math.abs(other.y - place.y) > 12 ||
            other.left > place.right ||
            other.right < place.left,
        ),
    );
    const dot = svg("circle", { class: "dot", cx: x, cy: y, r: 3.5 });
    if (!free) return [dot];
    taken.push(free);
    const onLeft = free.left < x;
    return [
      dot,
      svg(
        "text",
        {
          x: onLeft ? free.right : free.left,
          y: free.y + 4,
          "text-anchor": onLeft ? "end" : "start",
        },
        region,
      ),
    ];
  };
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
    letters && scatter(letters, width, caption("letter_vectors", letters), letterMark),
    regions && scatter(regions, width, caption("region_vectors", regions), regionMarks(width)),
  ];
  return [make("div", { class: "figure-grid" }, ...figures.filter((made) => !!made))];
}
