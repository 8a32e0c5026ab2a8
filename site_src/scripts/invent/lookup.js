// Looking up any name: whether it is real, its nearest real neighbour, and where it sounds at home.

import { find, make } from "../shared/dom.js";
import { pack, percent, t, textParts } from "../shared/page-data.js";
import { regionLabel } from "../shared/regions.js";
import { kindCalled, nameElement } from "../shared/sign.js";
import { task } from "../shared/task.js";
import { NOWHERE } from "./origin.js";

const AFTER_THE_MAP = 300; // milliseconds

/** @param {Awaited<ReturnType<typeof import("./atlas-worker.js").lookUp>>} found */
function describe({ name, real, doubtful, regions, kinds, neighbour, soundsLike }) {
  /** @param {string[]} kinds @param {string} regions */
  const labelOf = (kinds, regions) =>
    [kinds.map((kind) => kindCalled(kind)?.label).join(", "), regions].filter(Boolean).join(" · ");
  const inBrackets = (/** @type {string} */ where) =>
    where ? make("span", {}, " (", make("bdi", {}, where), ")") : "";
  const verdict = textParts(real ? "is_real" : doubtful ? "may_be_real" : "is_unknown", {
    name: nameElement(name),
    where: inBrackets(
      labelOf(
        kinds,
        regions.slice(0, 4).map(regionLabel).join(", ") + (regions.length > 4 ? ", …" : ""),
      ),
    ),
  });
  const parts = [make("p", { class: real ? "finding good" : "finding" }, ...verdict)];
  if (neighbour) {
    const values = {
      name: nameElement(neighbour.name),
      where: inBrackets(labelOf([neighbour.kind ?? []].flat(), regionLabel(neighbour.region))),
    };
    parts.push(make("p", {}, ...textParts("neighbour", values)));
  }
  if (!soundsLike.length) return parts;
  const rows = soundsLike.map(({ region, probability }) =>
    make(
      "li",
      { "--share": probability },
      make("span", {}, regionLabel(region)),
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
export function startLookup(engine, { state, askAfresh }) {
  const more = find("#like-checked");
  const question = () => JSON.stringify([state.check, state.check && state.model]);
  let asked = JSON.stringify(["", ""]);

  const lookUp = task("#lookup-status", engine, async () => {
    const text = state.check.trim();
    const isName = /[\p{L}\p{N}]/u.test(text);
    const found = isName ? await engine.call("lookUp", pack.url, state.model, text) : undefined;
    find("#lookup").replaceChildren(...(found ? describe(found) : []));
    more.hidden = !found?.canRead;
    if (!found) return;
    const region = found.regions[0] ?? found.soundsLike[0]?.region ?? "";
    const kind = found.kinds[0] ?? state.kind;
    more.onclick = () => askAfresh({ ...NOWHERE, like: text, region, kind });
    if (document.activeElement?.matches("[name=check]")) {
      find(".finding").scrollIntoView({ block: "nearest" });
    }
  });

  // If this fails, so does the look-up itself, which says why.
  const prepare = () => engine.call("prepareLookUps", pack.url, state.model).catch(() => {});
  setTimeout(prepare, AFTER_THE_MAP);

  return () => {
    if (question() === asked) return;
    asked = question();
    lookUp();
  };
}
