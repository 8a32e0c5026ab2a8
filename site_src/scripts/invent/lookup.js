// Looking up any name: whether it is real, its nearest real neighbour, and where it sounds at home.

import { find, make } from "../shared/dom.js";
import { pack, percent, t, textParts } from "../shared/page-data.js";
import { nameElement } from "../shared/sign.js";
import { task } from "../shared/task.js";

/**
 * @param {string} text
 * @param {Awaited<ReturnType<typeof import("./atlas-worker.js").lookUp>>} found
 */
function describe(text, { real, doubtful, regions, neighbour, soundsLike }) {
  const inBrackets = (/** @type {string} */ where) => (where ? ` (${where})` : "");
  const verdict = textParts(real ? "is_real" : doubtful ? "may_be_real" : "is_unknown", {
    name: nameElement(text),
    where: inBrackets(regions.slice(0, 4).join(", ") + (regions.length > 4 ? ", …" : "")),
  });
  const parts = [make("p", { class: real ? "finding good" : "finding" }, ...verdict)];
  if (neighbour) {
    const values = { name: nameElement(neighbour.name), where: inBrackets(neighbour.region) };
    parts.push(make("p", {}, ...textParts("neighbour", values)));
  }
  if (!soundsLike.length) return parts;
  const rows = soundsLike.map(({ region, probability }) =>
    make(
      "li",
      { "--share": probability },
      make("span", {}, region),
      make("span", {}, percent(probability)),
    ),
  );
  return [
    ...parts,
    make("p", { class: "hint" }, t("sounds_like")),
    make("ol", { class: "likely" }, ...rows),
  ];
}

/**
 * @param {import("./extras.js").AtlasEngine} engine
 * @param {import("./extras.js").View} view
 * @returns {() => void} brings the answer up to date with the view
 */
export function startLookup(engine, { state }) {
  let asked = "";
  const lookUp = task("#lookup-status", engine, async () => {
    const text = asked.trim();
    const found =
      /[\p{L}\p{N}]/u.test(text) && (await engine.call("lookUp", pack.url, state.model, text));
    find("#lookup").replaceChildren(...(found ? describe(text, found) : []));
  });

  return () => {
    if (state.check === asked) return;
    asked = state.check;
    lookUp();
  };
}
