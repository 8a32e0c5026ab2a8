// The settings that are folded away but in force, as after following a link. A tap takes one off.

import { find, make } from "./dom.js";
import { controlCalled, labelOf } from "./form.js";
import { number, t } from "./page-data.js";

/**
 * @param {import("./form.js").AnyFields} fields
 * @param {Record<string, unknown>} state
 * @param {(changes: any) => void} change
 */
export function showSettingsInUse(fields, state, change) {
  const chips = Object.entries(fields).flatMap(([name, { fallback }]) => {
    const [control, value] = [controlCalled(name), state[name]];
    if (value === fallback || !control?.closest("#tuning")) return [];
    const shown =
      control instanceof HTMLSelectElement
        ? control.selectedOptions[0]?.text.split(" · ")[0]
        : typeof value === "number"
          ? number(value, value % 1 ? 2 : 0)
          : `${value}`;
    const chip = make(
      "button",
      { type: "button" },
      make("span", { class: "unseen" }, t("take_off")),
      labelOf(name),
      make("b", { dir: "auto", translate: "no" }, shown),
      make("span", { "aria-hidden": true }, "✕"),
    );
    chip.onclick = () => {
      change({ [name]: fallback });
      find("#tuning summary").focus();
    };
    return [chip];
  });
  find("#in-use").replaceChildren(...chips);
}
