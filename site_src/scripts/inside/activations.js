// What a network computes as it reads a name: a GRU's gates, and a transformer's attention.

import { make } from "../shared/dom.js";
import { t } from "../shared/page-data.js";
import { figure, heatmap, legend, lettered, picture, readout, symbol } from "./figures.js";

/** @param {import("./figures.js").Answer<"gates">} answer */
export function drawGates({ letters, maps }) {
  const line = readout();
  const figures = Object.entries(maps).map(([name, map]) => {
    /** @param {number} row @param {number} column */
    const nameCell = (row, column) =>
      t("unit", { gate: t(name), letter: symbol(letters[row]), unit: column + 1 });
    return figure(
      `${t(name)}: ${t(`${name}_text`)}`,
      lettered(heatmap(map, t(name), line, nameCell), letters),
    );
  });
  return [legend(-1, "−1", "+1"), make("div", { class: "figure-grid" }, ...figures), line];
}

/** The head that is enlarged. It stays while the name changes. */
let chosen = { layer: 1, head: 1 };

/** @param {import("./figures.js").Answer<"attention">} answer */
export function drawAttention({ letters, layers }) {
  const line = readout();
  const large = make("div");
  /** @param {number} row @param {number} column */
  const nameCell = (row, column) =>
    t("looks_at", { from: symbol(letters[row]), to: symbol(letters[column]) });

  const buttons = layers.flatMap((heads, layer) =>
    heads.map((map, head) => {
      const numbers = { layer: layer + 1, head: head + 1 };
      const button = make(
        "button",
        { type: "button", title: t("head", numbers) },
        picture(map),
        t("short_head", numbers),
      );
      button.onclick = () => {
        chosen = numbers;
        for (const other of buttons) other.setAttribute("aria-pressed", String(other === button));
        const label = t("head", numbers);
        large.replaceChildren(
          figure(
            label,
            make(
              "div",
              { class: "scroll" },
              lettered(heatmap(map, label, line, nameCell), letters, true),
            ),
          ),
        );
      };
      return button;
    }),
  );
  const isThere = layers[chosen.layer - 1]?.[chosen.head - 1];
  buttons[isThere ? (chosen.layer - 1) * layers[0].length + chosen.head - 1 : 0].click();
  const columns = layers[0].length > 1 ? layers[0].length : layers.length;
  const grid = make("div", { class: "heads", "--heads": columns }, ...buttons);
  return [
    make(
      "div",
      { class: "attention" },
      make("div", { class: "stack" }, large, legend(0, "0", "1"), line),
      grid,
    ),
  ];
}
