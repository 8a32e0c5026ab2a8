import { writerAt } from "../shared/worker/packs.js";

export { warmUp as prepare } from "../shared/worker/packs.js";

/**
 * @param {string} url
 * @param {string} model
 * @param {number} count
 * @param {import("../../../js/index.js").NameOptions} options
 */
export async function names(url, model, count, options) {
  return (await writerAt(url, model)).names(count, options);
}

/**
 * Relatives of a whole person are those of the given name.
 * @param {string} url
 * @param {string} model
 * @param {number} count
 * @param {import("../../../js/index.js").NameOptions} options
 */
export async function people(url, model, count, { at: _, like, ...options }) {
  const generator = await writerAt(url, model);
  const given = like?.split(" ").at(generator.pack.manifest.person?.family_first ? -1 : 0);
  return generator.people(count, { ...options, like: given });
}
