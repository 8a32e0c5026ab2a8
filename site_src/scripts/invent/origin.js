// Where the names are to be from: anywhere, a region, a blend of two, or a spot on the map.

import { number, pack, t } from "../shared/page-data.js";
import { regionLabel } from "../shared/regions.js";

/**
 * @import { State } from "./page.js"
 * @typedef {Pick<State, "region" | "blend" | "share" | "latitude" | "longitude">} Origin
 * @typedef {import("../shared/projection.js").Point} Point
 */

/** @type {Origin} */
export const NOWHERE = {
  region: "",
  blend: "",
  share: 50,
  latitude: undefined,
  longitude: undefined,
};

/** @param {Origin} origin @returns {Point | undefined} */
export const spotOf = ({ latitude, longitude }) =>
  pack.bounds && latitude !== undefined && longitude !== undefined
    ? [latitude, longitude]
    : undefined;

/** @param {Point} point */
function inDegrees([latitude, longitude]) {
  const [north, east, south, west] = t("compass").split(" ");
  const degrees = (/** @type {number} */ value) => `${number(Math.abs(value), 1)}°`;
  const [up, across] = [latitude < 0 ? south : north, longitude < 0 ? west : east];
  return `${degrees(latitude)} ${up} · ${degrees(longitude)} ${across}`;
}

/** The library's options, and the line for the sign. @param {Origin} origin */
export function originOptions(origin) {
  const { region, blend, share } = origin;
  const at = spotOf(origin);
  if (at) return { at, caption: inDegrees(at) };
  if (!region || !blend || region === blend)
    return { region: region || blend || undefined, caption: regionLabel(region || blend) };
  const caption = `${regionLabel(region)} + ${regionLabel(blend)}`;
  return { region: { [region]: 100 - share, [blend]: share }, caption };
}
