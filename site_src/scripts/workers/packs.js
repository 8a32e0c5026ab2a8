// Everything that a worker downloads, each thing once.

import { load } from "../../../js/load.js";
import { openPack } from "../../../js/pack.js";
import { withProgress } from "./expose.js";

/**
 * Remember a function's results, but not its failures: those can be tried again.
 * @template {(string | number)[]} Keys
 * @template Result
 * @param {(...keys: Keys) => Promise<Result>} compute
 * @returns {(...keys: Keys) => Promise<Result>}
 */
export function remembered(compute) {
  /** @type {Map<string, Promise<Result>>} */
  const results = new Map();
  return (...keys) => {
    const key = JSON.stringify(keys);
    const result = results.get(key) ?? compute(...keys);
    results.set(key, result);
    result.catch(() => results.delete(key));
    return result;
  };
}

export const packAt = remembered((/** @type {string} */ url) => openPack(url));

export const generatorAt = remembered(
  async (/** @type {string} */ url, /** @type {string} */ model) => {
    const pack = await packAt(url);
    return withProgress((onProgress) => load(pack, { model, onProgress }));
  },
);

/**
 * @param {string} url
 * @param {string[]} names
 */
export async function readFiles(url, names) {
  const pack = await packAt(url);
  return withProgress((onProgress) => pack.read(names, { onProgress }));
}

/**
 * @param {string} url
 * @param {string} name
 */
export const readText = async (url, name) =>
  new TextDecoder().decode((await readFiles(url, [name]))[name]);
