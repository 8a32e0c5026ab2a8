// How many invented German names are real places after all, by a list that no pack was built from.
// Usage: node bench/novelty.js SETTLEMENTS.txt [--count 10000] [--pack germany] [--model gru]

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { fold } from "../js/core/fold.js";
import { sum, times } from "../js/core/math.js";
import { pick, seededRandom } from "../js/core/random.js";
import { load } from "../js/pack/load.js";

const THRESHOLDS = [0, 10, 12, 13, 14, 16];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string", default: "10000" },
    pack: { type: "string", default: "germany" },
    model: { type: "string" },
  },
});
if (positionals.length !== 1) throw new Error("Give the path of a list of real settlements.");

// `Aach (Hegau)` counts with and without its qualifier.
const lines = readFileSync(positionals[0], "utf8").split("\n");
const real = new Set(lines.flatMap((line) => [line, line.split(/[(,/]/)[0]]).map(fold));
const towns = await load(values.pack, { model: values.model });
const { regions, sampling } = towns.pack.manifest;
const random = seededRandom("novelty");
const sizes = regions.map(({ names }) => names);

/** @type {Record<string, () => string | undefined>} */
const SETTINGS = {
  "No region": () => undefined,
  "Regions, as in the quiz": () => regions[pick(sizes, random() * sum(sizes))].name,
  "The largest region": () => regions[sizes.indexOf(Math.max(...sizes))].name,
};

/**
 * Names one by one, so that a likely name counts as often as a user would meet it.
 * @param {() => string | undefined} chooseRegion
 * @param {import("../js/generate/options.js").NameOptions} options
 */
function draw(chooseRegion, options) {
  return times(Number(values.count), () => {
    const region = chooseRegion();
    return { name: towns.name({ ...options, region, random }), region };
  });
}

/** @param {{ name: string, region?: string }} sample */
function surpriseOf({ name, region }) {
  const { loss, letters } = towns.score(name, { region });
  return loss * letters.length;
}

/** @param {{ name: string }[]} samples */
function describe(samples) {
  const share = samples.filter(({ name }) => real.has(fold(name))).length / samples.length;
  const length = sum(samples.map(({ name }) => name.length)) / samples.length;
  return `${(100 * share).toFixed(2)}% real, ${length.toFixed(1)} letters`;
}

const columns = Object.values(SETTINGS).map((chooseRegion) => {
  const raw = draw(chooseRegion, { allowReal: true });
  const filtered = raw
    .filter(({ name }) => !towns.checks.mayBeReal(name))
    .map((sample) => ({ ...sample, surprise: surpriseOf(sample) }));
  const steps = [
    raw.filter(({ name }) => !towns.isKnown(name)),
    ...THRESHOLDS.map((least) => filtered.filter(({ surprise }) => surprise >= least)),
  ];
  return [
    ...steps.map(
      (kept) => `${describe(kept)}, ${Math.round((100 * kept.length) / raw.length)}% kept`,
    ),
    describe(draw(chooseRegion, {})),
  ];
});

const labels = [
  "known.txt alone",
  ...THRESHOLDS.map((least) => `and avoid.bloom, min_surprise ${least}`),
  `default output (min_surprise ${sampling.min_surprise})`,
];
console.log(`| Checks | ${Object.keys(SETTINGS).join(" | ")} |\n|---|---|---|---|`);
for (const [row, label] of labels.entries()) {
  console.log(`| ${label} | ${columns.map((cells) => cells[row]).join(" | ")} |`);
}
