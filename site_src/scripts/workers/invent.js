import { generatorAt } from "./packs.js";

/**
 * @param {string} url
 * @param {string} model
 * @param {number} count
 * @param {import("../../../js/generate/options.js").NameOptions} options
 */
export async function names(url, model, count, options) {
  return (await generatorAt(url, model)).names(count, options);
}
