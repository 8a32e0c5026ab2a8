// Questions about the real names: where they lie, and which is closest to a spot or a spelling.

import { fold } from "../../../js/inspect.js";
import { drawDots } from "../shared/worker/dots.js";
import { generatorAt, remembered } from "../shared/worker/packs.js";
import { realNamesAt } from "../shared/worker/real-names.js";
import { nearestKey } from "./nearest.js";

export { names } from "./worker.js";

/** @typedef {import("../shared/worker/real-names.js").RealName} RealName */
/** @typedef {{ ending: string, regions: string[] }} Highlight an ending comes before regions */

const keysAt = remembered(async (/** @type {string} */ url) =>
  (await realNamesAt(url)).map(({ name }) => fold(name)),
);

/** @param {string} url @param {string} ending */
async function endingIn(url, ending) {
  const [places, keys] = await Promise.all([realNamesAt(url), keysAt(url)]);
  const wanted = fold(ending);
  return places.filter((_, row) => keys[row].endsWith(wanted));
}

/**
 * @param {string} url
 * @param {Highlight} highlight
 * @param {import("../shared/projection.js").Frame} frame
 * @param {number} width
 */
export async function dots(url, { ending, regions }, frame, width) {
  const places = await realNamesAt(url);
  const inRegions = regions.length
    ? places.filter(({ region }) => regions.includes(region))
    : undefined;
  return drawDots(places, fold(ending) ? await endingIn(url, ending) : inRegions, frame, width);
}

/** @param {string} url @param {string} ending */
export async function countEnding(url, ending) {
  const found = await endingIn(url, ending);
  const examples = [0, 1, 2].map((third) => found[Math.floor((found.length * third) / 3)]?.name);
  return { count: found.length, examples: [...new Set(examples)].filter(Boolean) };
}

/**
 * @param {string} url
 * @param {import("../shared/projection.js").Point} point
 */
export async function closestTo(url, [latitude, longitude]) {
  const squeeze = Math.cos((latitude * Math.PI) / 180);
  const distance = (/** @type {RealName} */ { at }) =>
    at ? (at[0] - latitude) ** 2 + ((at[1] - longitude) * squeeze) ** 2 : Infinity;
  return (await realNamesAt(url)).reduce((best, place) =>
    distance(place) < distance(best) ? place : best,
  );
}

/**
 * Where a region lies, without the outermost of its places: those may be islands an ocean away.
 * @param {string} url
 * @param {string} region
 * @returns {Promise<import("../shared/projection.js").Bounds | undefined>}
 */
export async function extentOf(url, region) {
  const points = (await realNamesAt(url)).flatMap((place) =>
    place.at && place.region === region ? [place.at] : [],
  );
  if (!points.length) return;
  const [latitudes, longitudes] = [0, 1].map((axis) =>
    Float64Array.from(points, (point) => point[axis]).sort(),
  );
  const first = Math.floor(points.length / 10);
  const last = points.length - 1 - first;
  return [latitudes[first], longitudes[first], latitudes[last], longitudes[last]];
}

/**
 * How much a name sounds like each style. Unlike `locate`, this gives a style with many names no
 * head start, or the largest would claim every name.
 * @param {import("../../../js/index.js").NameGenerator} generator
 * @param {string} text
 */
function styleOf(generator, text) {
  const surprises = generator.regions.map((region) => {
    const { loss, letters } = generator.score(text, { region });
    return loss * letters.length;
  });
  const chances = surprises.map((surprise) => Math.exp(Math.min(...surprises) - surprise));
  const total = chances.reduce((sum, chance) => sum + chance);
  return generator.regions
    .map((region, at) => ({ region, probability: chances[at] / total }))
    .sort((a, b) => b.probability - a.probability);
}

/**
 * The text as the model reads it, "Sankt Wendel" for "St. Wendel"; none, if it lacks a letter.
 * @param {import("../../../js/index.js").NameGenerator} generator
 * @param {string} text
 */
function spelledBy(generator, text) {
  try {
    const { letters } = generator.score(text);
    return letters.map(({ letter }) => letter).join("");
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code !== "letter") throw error;
  }
}

/** So that the first look-up is as quick as any. @param {string} url @param {string} model */
export async function prepareLookUps(url, model) {
  await Promise.all([generatorAt(url, model), keysAt(url)]);
}

/**
 * @param {string} url
 * @param {string} model
 * @param {string} text
 */
export async function lookUp(url, model, text) {
  const [generator, places, keys] = await Promise.all([
    generatorAt(url, model),
    realNamesAt(url),
    keysAt(url),
  ]);
  const spelled = spelledBy(generator, text);
  const canRead = spelled !== undefined;
  const isAsTyped = !spelled || fold(spelled) === fold(text) || keys.includes(fold(text));
  const name = isAsTyped ? text : spelled;
  const key = fold(name);
  const listed = places.filter((_, row) => keys[row] === key);
  const regions = [...new Set(listed.map(({ region }) => region))].filter(Boolean);
  const hasStyles = generator.pack.manifest.kind !== "places" && !generator.kinds.length;
  // A real place may sound like somewhere else, but a real name's style is no matter for guessing.
  const isWorthAGuess = canRead && generator.regions.length > 1 && !(hasStyles && regions.length);
  const guess = hasStyles ? () => styleOf(generator, text) : () => generator.locate(text);
  return {
    name,
    real: generator.isKnown(name),
    doubtful: generator.checks.mayBeReal(name),
    canRead,
    regions,
    kinds: [...new Set(listed.flatMap(({ kind }) => kind ?? []))],
    neighbour: /** @type {RealName | undefined} */ (places[nearestKey(keys, key)]),
    soundsLike: isWorthAGuess ? guess().slice(0, 3) : [],
  };
}
