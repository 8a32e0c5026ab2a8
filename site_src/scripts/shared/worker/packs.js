// Everything that a worker downloads, each thing once.

import { load } from "../../../../js/index.js";
import { openPack } from "../../../../js/inspect.js";
import { withProgress } from "./progress.js";

const MANIFEST = "manifest.json";

/**
 * The files that serve.js has fetched, by address.
 * @type {Map<string, ArrayBuffer>}
 */
export const headStart = new Map();

/**
 * @template {(string | number)[]} Keys
 * @template Result
 * @param {(...keys: Keys) => Promise<Result>} compute
 * @returns {(...keys: Keys) => Promise<Result>} the same, computing each result once
 */
export function remembered(compute) {
  /** @type {Map<string, Promise<Result>>} */
  const results = new Map();
  return (...keys) => {
    const key = JSON.stringify(keys);
    const result = results.get(key) ?? compute(...keys);
    results.set(key, result);
    return result;
  };
}

/**
 * Open a pack from the bytes that have come already, and from its address for the other files.
 * @param {string} url
 */
async function openWithHeadStart(url) {
  const sourceOf = (/** @type {string} */ name) => headStart.get(url + name) ?? url + name;
  const { manifest } = await openPack({ [MANIFEST]: sourceOf(MANIFEST) });
  const names = [MANIFEST, ...Object.keys(manifest.files)];
  return openPack(Object.fromEntries(names.map((name) => [name, sourceOf(name)])));
}

export const packAt = remembered((/** @type {string} */ url) =>
  headStart.has(url + MANIFEST) ? openWithHeadStart(url) : openPack(url),
);

export const generatorAt = remembered(
  async (/** @type {string} */ url, /** @type {string} */ model) => {
    const pack = await packAt(url);
    return withProgress((onProgress) => load(pack, { model, onProgress }));
  },
);

/**
 * The same proofread names as the model's own, from a smaller download if it has a writer.
 * @param {string} url
 * @param {string} model
 */
export const writerAt = async (url, model) =>
  generatorAt(url, (await packAt(url)).manifest.models[model]?.writer ?? model);

/**
 * The first name takes far longer than the next, so one is made before any is asked for.
 * @param {string} url
 */
export async function warmUp(url) {
  (await writerAt(url, (await packAt(url)).manifest.default_model)).name({ seed: 0 });
}

/** @param {string} url */
export const defaultGeneratorAt = async (url) =>
  generatorAt(url, (await packAt(url)).manifest.default_model);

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
