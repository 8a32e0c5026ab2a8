// A model file: all its weights, its header, and how its outputs compare with PyTorch's.

import { make } from "../shared/dom.js";
import { hasText, number, t } from "../shared/page-data.js";
import { figure, heatmap, legend, readout, table } from "./figures.js";

const TOLERANCE = 1e-4;
const LABEL = { height: 18, letter: 5.6, gap: 10 }; // pixels, as in inside.css

/** "blocks.0.qkv.weight" is "Layer 1: queries, keys, values". @param {string} tensor */
function plainName(tensor) {
  const [, layer, part, kind] = tensor.match(/^(?:blocks\.(\d+)\.)?(\w+)\.(weight|bias)$/) ?? [];
  if (!hasText(`tensor_${part}`)) return tensor;
  const name = t(`tensor_${part}`);
  if (layer) return t("in_layer", { layer: +layer + 1, name });
  return kind === "bias" ? t("bias", { name }) : name;
}

/**
 * The largest size of a weight, in pixels, at which all tensors fit when set like words in lines.
 * @param {import("./figures.js").Answer<"weights">} tensors
 * @param {number} width
 * @param {number} height
 */
function fittingSize(tensors, width, height) {
  for (let size = 12; ; size *= 0.95) {
    let [x, y, lineHeight, widest] = [0, 0, 0, 0];
    for (const { name, map } of tensors) {
      const across = Math.max(map.pixels.width * size, plainName(name).length * LABEL.letter);
      if (x + across > width) [x, y, lineHeight] = [0, y + lineHeight, 0];
      x += across + LABEL.gap;
      lineHeight = Math.max(lineHeight, map.pixels.height * size + LABEL.height);
      widest = Math.max(widest, map.pixels.width * size);
    }
    if (size < 0.2 || (widest <= width && y + lineHeight <= height)) return size;
  }
}

/**
 * @param {import("./figures.js").Answer<"weights">} tensors
 * @param {number} room the width at hand, in pixels
 */
export function drawWeights(tensors, room) {
  const line = readout();
  const size = fittingSize(tensors, room, innerHeight - 140);
  const figures = tensors.map(({ name, turned, map }) => {
    /** @param {number} row @param {number} column */
    const nameCell = (row, column) => `${name}[${turned ? [column, row] : [row, column]}]`;
    const canvas = heatmap(map, plainName(name), line, nameCell);
    Object.assign(canvas.style, {
      width: `${canvas.width * size}px`,
      height: `${Math.max(canvas.height * size, 2)}px`,
    });
    return figure(plainName(name), canvas);
  });
  const count = tensors.reduce((sum, { map }) => sum + map.values.length, 0);
  return [
    make("p", {}, make("strong", {}, t("all_weights", { count: number(count) }))),
    legend(-1, t("negative"), t("positive")),
    make("div", { class: "tensors" }, ...figures),
    line,
  ];
}

/** @param {import("./figures.js").Answer<"header">} answer */
export function drawHeader({ name, size, start, length, entries, text }) {
  const bytes = start.map((byte) => byte.toString(16).padStart(2, "0")).join(" ");
  const rows = Object.entries(entries)
    .sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0])
    .map(([tensor, { dtype, shape, data_offsets }]) => [
      tensor,
      dtype,
      shape.join(" × "),
      data_offsets.map((at) => number(at)).join(" – "),
    ]);
  return [
    make(
      "p",
      {},
      t("file_parts", { name, bytes, header: number(length), rest: number(size - length - 8) }),
    ),
    table(name, [t("tensor"), t("type"), t("shape"), t("bytes")], rows),
    make(
      "details",
      {},
      make("summary", {}, t("raw_header")),
      make("pre", { class: "source", tabindex: 0 }, text),
    ),
  ];
}

/** @param {({ file: string } & import("./figures.js").Answer<"compare">)[]} results */
export function drawParity(results, isComplete = true) {
  const agrees = (/** @type {{ count: number, largest: number }} */ result) =>
    result.count > 0 && result.largest <= TOLERANCE;
  const verdict = (/** @type {boolean} */ good, /** @type {string} */ text) =>
    make("strong", { class: good ? "good" : "bad" }, text);
  const rows = results.map((result) => [
    result.file,
    number(result.count),
    verdict(agrees(result), `${agrees(result) ? "✓" : "✕"} ${result.largest.toExponential(1)}`),
  ]);
  const allAgree = results.every(agrees);
  const overall = t(allAgree ? "agrees" : "disagrees", { tolerance: number(TOLERANCE, 4) });
  return [
    ...(isComplete ? [make("p", { role: "status" }, verdict(allAgree, overall))] : []),
    table(t("difference"), [t("model"), t("logits"), t("difference")], rows),
  ];
}
