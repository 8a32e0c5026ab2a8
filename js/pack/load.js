import { CHECK_FILES, createChecks } from "../checks/checks.js";
import { checkOption, checkOptions, oneOf, TEXT, TRANSFER } from "../core/rules.js";
import { checkFields, parsing } from "../core/validation.js";
import { createGenerator } from "../generate/generator.js";
import { createNetwork } from "../model/network.js";
import { readWeights } from "../model/weights.js";
import { openPack } from "./pack.js";

/** @import { Pack, PackSource, Transfer } from "./pack.js" */

/**
 * @typedef {Transfer & { model?: string, precision?: "int8" | "f32" }} LoadOptions
 * @typedef {import("../generate/generator.js").NameGenerator & {
 *   pack: Pack,
 *   network: import("../model/network.js").NetworkModel,
 *   checks: import("../checks/checks.js").Checks,
 * }} LoadedGenerator
 */

/** @type {Record<string, import("../core/rules.js").Rule>} */
const LOAD_OPTIONS = {
  model: TEXT,
  precision: oneOf(["int8", "f32"]),
  ...TRANSFER,
};

/**
 * Loads one model of a pack, with the pack's checks.
 * @param {PackSource} source
 * @param {LoadOptions} [options]
 * @returns {Promise<LoadedGenerator>}
 */
export async function load(source, options = {}) {
  checkOptions(options, LOAD_OPTIONS);
  const pack = await openPack(source, options);
  const { manifest } = pack;
  const model = options.model ?? manifest.default_model;
  checkOption("model", model, oneOf(Object.keys(manifest.models)));

  const file = `${model}.${options.precision ?? "int8"}.safetensors`;
  const listed = CHECK_FILES.filter((name) => manifest.files[name]);
  const files = await pack.read([file, ...listed], options);
  const network = createNetwork(readWeights(files[file], file));
  const regions = manifest.regions.map(({ name }) => name);
  parsing(file, () => checkFields({ regions: `${network.regions}` === `${regions}` }));
  const checks = createChecks(files);
  const bounds = network.config.anchors.length ? manifest.bounds : null;
  return { ...createGenerator(network, checks, { ...manifest, bounds }), pack, network, checks };
}
