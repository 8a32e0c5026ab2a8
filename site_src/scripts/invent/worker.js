import { generatorAt } from "../shared/worker/packs.js";

/**
 * @param {string} url
 * @param {string} model
 * @param {number} count
 * @param {import("../../../js/index.js").NameOptions} options
 */
export async function names(url, model, count, options) {
  return (await generatorAt(url, model)).names(count, options);
}
