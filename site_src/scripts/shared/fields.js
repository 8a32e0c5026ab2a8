// The fields of Invent's links, some of which other views share.

import { decimal, oneOf, text, whole } from "./link.js";

/** @typedef {import("./page-types.js").PackInfo} PackInfo */

/** What both "Invent" and "Your list" can ask of a name. */
export const constraintFields = (temperature = 1) => ({
  temperature: decimal(0.2, 2, temperature),
  startsWith: text(),
  contains: text(),
  endsWith: text(),
  like: text(),
  minLength: whole(1, 9999, undefined),
  maxLength: whole(1, 9999, undefined),
  maxWords: whole(1, 9999, undefined),
  ascii: oneOf(["1"]),
});

/** @param {PackInfo} pack */
export function kindField({ kinds }, withPeople = false) {
  const names = kinds.filter(({ isPerson }) => withPeople || !isPerson).map(({ name }) => name);
  return oneOf(names, names[0]);
}

/** @param {PackInfo} pack */
export const inventFields = (pack) => ({
  seed: text(),
  kind: kindField(pack, true),
  chosen: whole(0, 11, 0),
  model: oneOf(pack.models, pack.defaultModel),
  region: oneOf(pack.regions),
  blend: oneOf(pack.regions),
  share: whole(10, 90, 50),
  latitude: decimal(-90, 90, undefined),
  longitude: decimal(-180, 180, undefined),
  accent: decimal(-1, 3, pack.accent),
  ...constraintFields(pack.temperature),
  ending: text(),
  check: text(),
});
