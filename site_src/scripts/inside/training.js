// A model's training curves, with what it wrote at each stage.

import { fill, make } from "../shared/dom.js";
import { number, t } from "../shared/page-data.js";
import { nameElement } from "../shared/sign.js";
import { scale, svg } from "./figures.js";

const HEIGHT = 260;
const MARGIN = { top: 26, right: 14, bottom: 24, left: 38 };
const LOSSES = /** @type {const} */ (["train_loss", "validation_loss"]);

/**
 * @param {import("./figures.js").Answer<"training">} run
 * @param {number} room the width at hand, in pixels
 */
export function drawTraining({ curve, chosen_step }, room) {
  const width = room < 800 ? room : room / 2;
  const bottom = HEIGHT - MARGIN.bottom;
  const lastStep = curve[curve.length - 1].step;
  // The first losses would flatten all that follows, so they may run off the top.
  const trained = curve.length > 2 ? curve.filter(({ step }) => step >= lastStep / 25) : curve;
  const losses = trained
    .flatMap((stage) => LOSSES.map((key) => stage[key]))
    .filter(Number.isFinite);
  const x = scale(
    curve.map(({ step }) => step),
    MARGIN.left,
    width - MARGIN.right,
  );
  const y = scale(losses, bottom - 6, MARGIN.top);

  const [least, most] = [Math.min(...losses), Math.max(...losses)];
  const grid = [0, 1, 2, 3].flatMap((tick) => {
    const loss = least + ((most - least) * tick) / 3;
    return [
      svg("line", {
        class: "grid",
        x1: MARGIN.left,
        x2: width - MARGIN.right,
        y1: y(loss),
        y2: y(loss),
      }),
      svg("text", { x: MARGIN.left - 5, y: y(loss) + 4, "text-anchor": "end" }, number(loss, 2)),
    ];
  });
  const lines = LOSSES.map((key) => {
    const points = curve
      .filter((stage) => Number.isFinite(stage[key]))
      .map((stage) => [x(stage.step), y(stage[key])]);
    return svg("polyline", { class: key, points: points.join(" ") });
  });
  const upright = (/** @type {string} */ style) =>
    svg("line", {
      class: style,
      x1: x(chosen_step),
      x2: x(chosen_step),
      y1: MARGIN.top - 6,
      y2: bottom,
    });
  const cursor = upright("cursor");
  const chart = svg(
    "svg",
    {
      class: "plot-area",
      viewBox: `0 0 ${width} ${HEIGHT}`,
      role: "img",
      "aria-label": t("curves"),
    },
    ...grid,
    ...lines,
    cursor,
    upright("chosen"),
    svg(
      "text",
      { x: x(chosen_step), y: 15, "text-anchor": x(chosen_step) > width / 2 ? "end" : "start" },
      t("chosen"),
    ),
    svg(
      "text",
      { x: width - MARGIN.right, y: HEIGHT - 7, "text-anchor": "end" },
      t("step", { step: number(lastStep) }),
    ),
  );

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

  function showStage() {
    const stage = curve[+slider.value];
    fill(cursor, { x1: x(stage.step), x2: x(stage.step) });
    stepLabel.textContent =
      t("step", { step: number(stage.step) }) +
      (stage.step === chosen_step ? ` · ${t("chosen")}` : "");
    const measured = /** @type {const} */ ([...LOSSES, "regional_gain"]).filter((key) =>
      Number.isFinite(stage[key]),
    );
    figures.replaceChildren(
      ...measured.map((key) =>
        make(
          "div",
          {},
          make("dt", {}, t(key)),
          make("dd", { class: key }, number(Number(stage[key]), 3)),
        ),
      ),
    );
    samples.replaceChildren(...stage.samples.map((name) => make("li", {}, nameElement(name))));
  }

  slider.oninput = showStage;
  showStage();
  const stage = make(
    "div",
    { class: "stack stage-notes" },
    make("label", { class: "field slider" }, stepLabel, slider),
    figures,
    make("p", { class: "hint" }, t("samples")),
    samples,
  );
  return [make("div", { class: "figure-grid" }, chart, stage)];
}
