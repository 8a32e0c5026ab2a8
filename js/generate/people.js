// Whole people: a given name and a family name, put together by the culture's custom.

import { fail } from "../core/errors.js";
import { times } from "../core/math.js";
import { randomFor } from "./invent.js";
import { createExcluder } from "./spacing.js";

/** @import { NameOptions, PersonOptions } from "./options.js" */

/**
 * @typedef {{ given: string, family: string, full: string }} Person
 * @typedef {object} Custom
 * @property {boolean} [family_first]
 * @property {[string, string][]} [female_endings]
 * @property {string[]} [real] kinds that the culture takes from a fixed stock, and does not invent
 */

/**
 * What is asked of a name's letters is asked of the given name. `accept` sees the full name, and
 * `exclude` and `minDistance` hold for that too.
 * @param {number} count
 * @param {PersonOptions} options
 * @param {Custom | null | undefined} custom
 * @param {(count: number, options: NameOptions, inflect?: (name: string) => string) => string[]} draw
 * @returns {Person[]}
 */
export function inventPeople(count, options, custom, draw) {
  const { startsWith, endsWith, contains, minLength, maxLength, like, ...shared } = options;
  const random = randomFor(options);
  const taken = createExcluder()(options.exclude ?? []);
  const exclude = [...taken.names];

  /** @param {string} family */
  function feminine(family) {
    const ending = custom?.female_endings?.find(([male]) => family.endsWith(male));
    return ending ? family.slice(0, family.length - ending[0].length) + ending[1] : family;
  }

  /** @param {string} kind */
  const ofKind = (kind) => ({
    kind,
    seed: undefined,
    random,
    exclude,
    allowReal: custom?.real?.includes(kind) || options.allowReal,
  });

  function invent() {
    const kind = options.gender ?? (random() < 0.5 ? "female" : "male");
    const [given] = draw(1, { ...options, ...ofKind(kind), accept: undefined });
    /** @param {string} family */
    const fullName = (family) =>
      custom?.family_first ? `${family} ${given}` : `${given} ${family}`;
    /** @param {string} family */
    const accept = (family) =>
      !taken.has(fullName(family), options.minDistance) &&
      (!options.accept || options.accept(fullName(family)));
    const [family] = draw(
      1,
      { ...shared, ...ofKind("family"), accept },
      kind === "female" ? feminine : undefined,
    );
    taken.add(fullName(family));
    return { given, family, full: fullName(family) };
  }

  try {
    return times(count, invent);
  } catch (error) {
    const { code, message } = /** @type {import("../core/errors.js").NonesuchError} */ (error);
    if (code !== "exhausted") throw error;
    const names = taken.names.slice(exclude.length);
    fail(code, message.replace("0 of 1 names", `${names.length} of ${count} people`), { names });
  }
}
