// A model's training curves, with what it wrote along the way.

import { fill, make } from "../shared/dom.js";
import { number, t } from "../shared/page-data.js";
import { nameElement } from "../shared/sign.js";
import { scale, svg } from "./figures.js";

/**
 * @typedef {import("./figures.js").Answer<"training">} Run
 * @typedef {"train_loss" | "validation_loss"} Loss
 * @typedef {{ step: number, name: string }} Stage by its first step
 */

const HEIGHT = 300;
const [TOP, BOTTOM, LEFT, RIGHT_MARGIN] = [28, HEIGHT - 42, 56, 14];
const LETTER = 6.5; // pixels, at most

/**
 * @param {Run} run
 * @param {Loss[]} losses
 * @param {Stage[]} stages
 * @param {number} width
 */
function drawChart({ curve, chosen_step }, losses, stages, width) {
  const right = width - RIGHT_MARGIN;
  const lastStep = curve[curve.length - 1].step;
  // The first losses would flatten all that follows, so they may run off the top.
  const trained = curve.length > 2 ? curve.filter(({ step }) => step >= lastStep / 25) : curve;
  const values = trained
    .flatMap((point) => losses.map((key) => point[key]))
    .filter(Number.isFinite);
  const x = scale([0, lastStep], LEFT, right);
  // Nor may a small rise fill the whole picture.
  const least = Math.min(...values);
  const most = Math.max(...values, 1.15 * least);
  const y = scale([least, most], BOTTOM - 6, TOP + 6);

  /** @param {string} words @param {number} x @param {number} y */
  const text = (words, x, y, anchor = "middle", more = {}) =>
    svg("text", { x, y, "text-anchor": anchor, ...more }, words);
  /** @param {string} style @param {number} step */
  const upright = (style, step) =>
    svg("line", { class: style, x1: x(step), x2: x(step), y1: TOP, y2: BOTTOM });

  const bands = stages.flatMap(({ step, name }, index) => {
    const [from, to] = [x(index ? step : 0), x(stages[index + 1]?.step ?? lastStep)];
    const label = (name.length + 3) * LETTER < to - from ? `${index + 1}. ${name}` : `${index + 1}`;
    return [
      svg("rect", {
        class: "band",
        x: from + 1,
        y: TOP - 22,
        width: Math.max(to - from - 2, 1),
        height: 20,
        rx: 4,
      }),
      text(label, (from + to) / 2, TOP - 8),
      ...(index ? [upright("thread", step)] : []),
    ];
  });
  const ticks = [0, 1, 2, 3].flatMap((tick) => {
    const [loss, step] = [least + ((most - least) * tick) / 3, Math.round((lastStep * tick) / 3)];
    return [
      svg("line", { class: "grid", x1: LEFT, x2: right, y1: y(loss), y2: y(loss) }),
      text(number(loss, 2), LEFT - 5, y(loss) + 4, "end"),
      text(number(step), x(step), BOTTOM + 15, tick < 3 ? "middle" : "end"),
    ];
  });
  const titles = [
    text(t("steps_axis"), (LEFT + right) / 2, HEIGHT - 8),
    text(t("loss_axis"), -(TOP + BOTTOM) / 2, 15, "middle", { transform: "rotate(-90)" }),
  ];
  const lines = losses.map((key) => {
    const known = curve.filter((point) => Number.isFinite(point[key]));
    const points = known.map((point) => [x(point.step), y(point[key]) - TOP]);
    return svg("polyline", { class: key, points: points.join(" ") });
  });
  const clipped = svg("svg", { y: TOP, width, height: BOTTOM - TOP }, ...lines);
  const cursor = upright("cursor", chosen_step);
  const isLate = x(chosen_step) > width / 2;
  const chosen = [
    upright("chosen", chosen_step),
    text(t("chosen"), x(chosen_step) + (isLate ? -5 : 5), TOP + 20, isLate ? "end" : "start"),
  ];
  const viewBox = `0 0 ${width} ${HEIGHT}`;
  const attributes = { class: "plot-area", viewBox, role: "img", "aria-label": t("curves") };
  return {
    chart: svg("svg", attributes, ...ticks, ...bands, ...titles, clipped, cursor, ...chosen),
    moveCursor: (/** @type {number} */ step) => fill(cursor, { x1: x(step), x2: x(step) }),
  };
}

/**
 * @param {Run} run
 * @param {Stage[]} stages
 * @param {number} room the width at hand, in pixels
 */
export function drawTraining(run, stages, room) {
  const { curve, chosen_step } = run;
  // A file without stages has its training loss from lessons, with dropout on. That is no loss on
  // real names, and cannot stand beside one.
  const hasBoth = !!curve[0].stage;
  /** @type {Loss[]} */
  const losses = hasBoth ? ["train_loss", "validation_loss"] : ["validation_loss"];
  const { chart, moveCursor } = drawChart(run, losses, stages, room < 800 ? room : room / 2);

  const chosen = Math.max(
    curve.findIndex(({ step }) => step === chosen_step),
    0,
  );
  const slider = make("input", { type: "range", min: 0, max: curve.length - 1, value: chosen });
  const [stepLabel, figures, samples] = [
    make("span"),
    make("dl", { class: "figures" }),
    make("ul", { class: "chips" }),
  ];

  function showPoint() {
    const point = curve[+slider.value];
    moveCursor(point.step);
    stepLabel.textContent =
      t("step", { step: number(point.step) }) +
      (point.step === chosen_step ? ` · ${t("chosen")}` : "");
    const measured = /** @type {const} */ ([...losses, "regional_gain"]).filter((key) =>
      Number.isFinite(point[key]),
    );
    figures.replaceChildren(
      ...measured.map((key) =>
        make(
          "div",
          {},
          make("dt", {}, t(key)),
          make("dd", { class: key }, number(Number(point[key]), 3)),
        ),
      ),
    );
    samples.replaceChildren(...point.samples.map((name) => make("li", {}, nameElement(name))));
  }

  slider.oninput = showPoint;
  showPoint();
  const notes = make(
    "div",
    { class: "stack step-notes" },
    make("label", { class: "field slider" }, stepLabel, slider),
    figures,
    make("p", { class: "hint" }, t("samples")),
    samples,
  );
  return [
    make("div", { class: "figure-grid" }, chart, notes),
    make("p", { class: "hint" }, t(hasBoth ? "both_losses" : "one_loss")),
  ];
}
