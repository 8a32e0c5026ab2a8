// From the options `region` and `at` to the place that a model is told.

import { fail, quote } from "../core/errors.js";
import { fold } from "../core/fold.js";
import { sum } from "../core/math.js";
import { nearest } from "../core/nearest.js";

/** @import { About } from "./generator.js" */
/** @import { Place } from "../model/model.js" */
/** @import { Where } from "./options.js" */

/**
 * @param {string[]} names the model's regions
 * @param {About} about
 * @returns {(where: Where) => Place}
 */
export function createPlaces(names, { regions, bounds }) {
  /** @type {Map<string, number> | undefined} */
  let byKey;

  /** @param {string} typed */
  function indexOf(typed) {
    if (names.includes(typed)) return names.indexOf(typed);
    byKey ??= new Map(
      [names.map((_, i) => regions[i]?.code), names].flatMap((labels) =>
        labels.flatMap((label, i) => (label ? [[fold(label), i]] : [])),
      ),
    );
    const index = byKey.get(fold(typed));
    if (index !== undefined) return index;
    const close = nearest(typed, names);
    const hint = close.length ? `Nearest: ${close.join(", ")}` : "This model has none";
    fail("region", `There is no region ${quote(typed)}. ${hint}.`, { nearest: close });
  }

  /** @param {readonly number[]} at */
  function checkOnMap(at) {
    if (!bounds) fail("option", "at needs a pack with coordinates.", { option: "at" });
    const [south, west, north, east] = bounds;
    const margin = Math.max(1, (north - south) / 4, (east - west) / 4); // degrees
    const [latitude, longitude] = at;
    const offMiddle = Math.abs(((longitude - (west + east) / 2 + 900) % 360) - 180);
    if (
      latitude < south - margin ||
      latitude > north + margin ||
      offMiddle > (east - west) / 2 + margin
    ) {
      const map = `latitude ${south} to ${north}, longitude ${west} to ${east}`;
      fail("off-map", `at [${at}] is far off this pack's map (${map}).`, { option: "at" });
    }
  }

  return ({ region, at }) => {
    if (at) checkOnMap(at);
    const blend = typeof region === "string" ? [[region, 1]] : Object.entries(region ?? {});
    const total = sum(blend.map(([, weight]) => Number(weight)));
    /** @type {Place["regions"]} */
    const shares = blend.map(([name, weight]) => [indexOf(`${name}`), Number(weight) / total]);
    // Sorted, so that the order of a blend's keys cannot change the last bit of the sum.
    return { regions: shares.sort((a, b) => a[0] - b[0]), at: at ?? undefined };
  };
}
