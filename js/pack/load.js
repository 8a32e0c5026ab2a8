import { CHECK_FILES, createChecks } from "../checks/checks.js";
import { checkOption, checkOptions, oneOf, TEXT, TRANSFER } from "../core/rules.js";
import { checkFields, parsing } from "../core/validation.js";
import { createGenerator } from "../generate/generator.js";
import { createNetwork } from "../model/network.js";
import { readWeights } from "../model/weights.js";
import { openPack } from "./pack.js";

/** @import { PersonOptions } from "../generate/options.js" */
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
 * Loads one model of a pack, with its writer, if it has one, and the pack's checks.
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

  const { writer } = manifest.models[model];
  /** @param {string} name */
  const fileOf = (name) => `${name}.${options.precision ?? "int8"}.safetensors`;
  const listed = CHECK_FILES.filter((name) => manifest.files[name]);
  const models = writer ? [model, writer] : [model];
  const files = await pack.read([...models.map(fileOf), ...listed], options);
  const checks = createChecks(files);

  const [own, writers = own] = models.map((name) => {
    const file = fileOf(name);
    const network = createNetwork(readWeights(files[file], file));
    const regions = manifest.regions.map(({ name }) => name);
    parsing(file, () => checkFields({ regions: `${network.regions}` === `${regions}` }));
    const bounds = network.config.anchors.length ? manifest.bounds : null;
    const about = { ...manifest, bounds, writing: manifest.models[name].proofreading };
    return { ...createGenerator(network, checks, about), pack, network, checks };
  });
  /** @param {PersonOptions} [options] only the model of real names has raw ones, and their surprise */
  const authorOf = (options) =>
    options?.proofread === false || options?.minSurprise ? own : writers;
  return {
    ...own,
    name: (options) => authorOf(options).name(options),
    names: (count, options) => authorOf(options).names(count, options),
    person: (options) => authorOf(options).person(options),
    people: (count, options) => authorOf(options).people(count, options),
  };
}
