import { ANYWHERE, createNetwork, readWeights, trace } from "../../../js/inspect.js";
import {
  defaultGeneratorAt,
  generatorAt,
  packAt,
  readFiles,
  readText,
} from "../shared/worker/packs.js";
import { heat } from "./heat.js";
import { flatten } from "./principal.js";

/**
 * @typedef {object} Training
 * @property {number} chosen_step
 * @property {{ step: number, stage?: string, train_loss: number, validation_loss: number,
 *   regional_gain: number | null, samples: string[] }[]} curve
 */

const MOST_EXAMPLES = 20;

/** @param {string} url @param {string} model @param {string} precision */
async function weightsFile(url, model, precision = "int8") {
  const name = `${model}.${precision}.safetensors`;
  const bytes = (await readFiles(url, [name]))[name];
  return { name, bytes, ...readWeights(bytes, name) };
}

/** A name for the pictures to start with, the same on every visit. @param {string} url */
export async function example(url) {
  const generator = await defaultGeneratorAt(url);
  for (let seed = 0; ; seed++) {
    const name = generator.name({ seed, allowReal: true });
    if (/^[\p{L}\p{M}]{9,12}$/u.test(name) || seed === MOST_EXAMPLES) return name;
  }
}

/** @param {string} url @param {string} model @param {string} text */
async function steps(url, model, text) {
  const generator = await generatorAt(url, model);
  const cased = generator.score(text).letters.map(({ letter }) => letter);
  return trace(generator.network, cased.join(""));
}

/** @param {string} url @param {string} model @param {string} text */
export async function gates(url, model, text) {
  const seen = await steps(url, model, text);
  const gate = (/** @type {"reset" | "update" | "candidate"} */ name) =>
    heat(seen.map((step) => step.gates?.[name] ?? []));
  const state = heat(seen.map((step) => step.hidden));
  return {
    letters: seen.map((step) => step.letter),
    maps: { reset: gate("reset"), update: gate("update"), candidate: gate("candidate"), state },
  };
}

/** @param {string} url @param {string} model @param {string} text */
export async function attention(url, model, text) {
  const seen = await steps(url, model, text);
  const layers = (seen[0].attention ?? []).map((heads, layer) =>
    heads.map((_, head) => heat(seen.map((step) => step.attention?.[layer][head] ?? []))),
  );
  return { letters: seen.map((step) => step.letter), layers };
}

/**
 * @param {string} url
 * @param {string} model
 * @param {string} commonLetters
 * @param {number} mostRegions
 */
export async function vectors(url, model, commonLetters, mostRegions) {
  const [{ manifest }, { config, tensors }] = await Promise.all([
    packAt(url),
    weightsFile(url, model),
  ]);
  const common = new Set(commonLetters);
  const letters = config.alphabet.filter((letter) => common.has(letter));
  const largest = manifest.regions.toSorted((a, b) => b.names - a.names).slice(0, mostRegions);

  /** @param {string[]} labels @param {(label: string) => number[]} vectorOf */
  const view = (labels, vectorOf) =>
    labels.length < 3 ? undefined : { labels, ...flatten(labels.map(vectorOf)) };
  return {
    size: config.embedding,
    letters: view(letters, (letter) => tensors["letters.weight"][config.alphabet.indexOf(letter)]),
    regions: view(
      largest.map(({ name }) => name),
      (name) => tensors["conditions.weight"][1 + config.regions.indexOf(name)],
    ),
  };
}

/**
 * Each tensor lies on its long side, in colours scaled to its own spread.
 * @param {string} url
 * @param {string} model
 */
export async function weights(url, model) {
  const { tensors } = await weightsFile(url, model);
  return Object.entries(tensors).map(([name, rows]) => {
    const turned = rows.length > rows[0].length;
    const lying = turned ? rows[0].map((_, column) => rows.map((row) => row[column])) : rows;
    const meanSquare =
      rows.reduce((sum, row) => sum + Math.hypot(...row) ** 2, 0) / (rows.length * rows[0].length);
    return { name, turned, map: heat(lying, 2.2 * Math.sqrt(meanSquare) || 1) };
  });
}

/** @param {string} url @param {string} model @param {string} precision */
export async function header(url, model, precision) {
  const { name, bytes, header } = await weightsFile(url, model, precision);
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const { __metadata__, ...entries } = header;
  const text = new TextDecoder().decode(bytes.subarray(8, 8 + length));
  return { name, size: bytes.length, start: [...bytes.subarray(0, 8)], length, entries, text };
}

/** @param {string} url @param {string} model */
export async function training(url, model) {
  /** @type {Training} */
  const run = JSON.parse(await readText(url, `${model}.training.json`));
  const { checks, network } = await defaultGeneratorAt(url);
  // The samples are from anywhere, so every region's languages count.
  for (const point of run.curve)
    point.samples = point.samples.filter(
      (name) => name && !checks.isBlocked(name, network.regions),
    );
  return run;
}

/**
 * Run the names that PyTorch ran, and find the largest difference between any two logits.
 * @param {string} url
 * @param {string} model
 * @param {"int8" | "f32"} precision
 */
export async function compare(url, model, precision) {
  /** @type {{ name: string, region: string | null, logits: number[][] }[]} */
  const cases = JSON.parse(await readText(url, `${model}.reference.json`))[precision];
  const network = createNetwork(await weightsFile(url, model, precision));
  const differences = cases.flatMap(({ name, region, logits }) => {
    /** @type {import("../../../js/inspect.js").Place} */
    const place = region ? { regions: [[network.regions.indexOf(region), 1]] } : ANYWHERE;
    return trace(network, name, place).flatMap((step, position) =>
      step.logits.map((logit, letter) => Math.abs(logit - logits[position]?.[letter])),
    );
  });
  return { count: differences.length, largest: differences.reduce((a, b) => Math.max(a, b), 0) };
}
