// From the options `kind`, `region` and `at` to the place that a model is told. A model knows only
// the parts of its list: `Bayern`, or with kinds `Bayern/river`, or just `river`.

import { memoize } from "../core/collections.js";
import { fail, quote } from "../core/errors.js";
import { fold } from "../core/fold.js";
import { sum } from "../core/math.js";
import { nearest } from "../core/nearest.js";
import { checkOption, oneOf } from "../core/rules.js";
import { isText } from "../core/validation.js";

/** @import { About } from "./generator.js" */
/** @import { Place } from "../model/model.js" */
/** @import { Where } from "./options.js" */

/** @param {(string | null | undefined)[]} labels */
const distinct = (labels) => [...new Set(labels)].filter((label) => /** @type {any} */ (label));

/**
 * @param {About} about
 * @param {(at: readonly number[], kind?: string) => number} [partUnder]
 */
export function createPlaces({ regions: listed, bounds, elsewhere }, partUnder) {
  const parts = listed.map((part, index) => {
    const region = part.kind ? part.name.slice(0, -part.kind.length - 1) : part.name;
    return { ...part, index, region };
  });
  const kinds = /** @type {string[]} */ (distinct(parts.map(({ kind }) => kind)));
  /** @param {typeof parts} some */
  const regionsOf = (some) => /** @type {string[]} */ (distinct(some.map(({ region }) => region)));

  /** The parts of a kind, and the one among them for a region as it was typed. */
  const partsOf = memoize((/** @type {string | undefined} */ kind) => {
    if (isText(kind)) checkOption("kind", kind, oneOf(kinds));
    const ofKind = parts.filter((part) => !kind || part.kind === kind);
    return { ofKind, indexOf: memoize((/** @type {string} */ typed) => find(typed, ofKind)) };
  });

  /**
   * A kind with names of no region has those for every region that lacks its own.
   * @param {string} typed
   * @param {typeof parts} ofKind
   */
  function find(typed, ofKind) {
    const key = fold(typed);
    const named =
      parts.find(({ region }) => region === typed) ??
      parts.find(({ region }) => fold(region) === key) ??
      parts.find(({ code, aliases = [] }) =>
        [code, ...aliases].some((it) => it && fold(it) === key),
      );
    const part =
      ofKind.find(({ region }) => region === named?.region) ??
      ofKind.find(({ region }) => named && !region);
    if (part) return part.index;
    const pack = elsewhere?.[key];
    const close = nearest(typed, regionsOf(ofKind));
    const hint = isText(pack) ? `Load ${pack}` : `Nearest: ${close.join(", ") || "none"}`;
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
      fail("off-map", `at is far off the map, [${[south, west]}] to [${[north, east]}].`, {
        option: "at",
      });
    }
  }

  /** @type {(where: Where) => Place} */
  function placeFor({ kind: asked, region, at }) {
    const kind = asked ?? (kinds.includes("place") ? "place" : kinds[0]);
    const { ofKind, indexOf } = partsOf(kind);
    if (at) checkOnMap(at);
    /** @type {Place["regions"]} */
    let blend = isText(region)
      ? [[indexOf(region), 1]]
      : Object.entries(region ?? {}).map(([name, weight]) => [indexOf(name), weight]);
    // "Anywhere" would mix the kinds, so it stands for all the parts of this one.
    if (kind && !blend.length) {
      const under = parts[(at && partUnder?.(at, kind)) ?? -1];
      blend = (under ? [under] : ofKind).map(({ index, names }) => [index, names || 1]);
    }
    const total = sum(blend.map(([, weight]) => weight));
    // Sorted, so that the order of a blend's keys cannot change the last bit of the sum.
    blend.sort((a, b) => a[0] - b[0]);
    return { regions: blend.map(([index, weight]) => [index, weight / total]), at };
  }
  return { parts, kinds, regions: regionsOf(parts), placeFor };
}
