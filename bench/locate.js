// How far the estimate of `locate` is from Bayes' rule on every region's score, and how long it takes.
// Usage: node bench/locate.js [COUNT]

import { readFileSync } from "node:fs";
import { sum, times } from "../js/core/math.js";
import { seededRandom } from "../js/core/random.js";
import { load } from "../js/index.js";

const world = await load("world");
const random = seededRandom("locate");
const heldOut = readFileSync(new URL("../packs/world/names.tsv", import.meta.url), "utf8")
  .split("\n")
  .map((line) => line.split("\t"))
  .filter(
    (row) => row[5] === "test" && [...row[0]].every((x) => world.network.alphabet.includes(x)),
  );
const count = Number(process.argv[2] ?? 200);
const names = times(count, () => heldOut[Math.floor(random() * heldOut.length)][0]);

/** @param {() => unknown} job */
function milliseconds(job) {
  const before = process.cpuUsage();
  job();
  return sum(Object.values(process.cpuUsage(before))) / 1000;
}

/** @param {string} name */
function exactly(name) {
  const weights = world.pack.manifest.regions.map(({ name: region, names }) => {
    const { loss, letters } = world.score(name, { region });
    return (names || 1) * Math.exp(-loss * letters.length);
  });
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** @param {boolean} proofread */
function nameTakes(proofread) {
  const options = { region: "TR", proofread };
  world.names(200, options); // compiles the hot loops
  return milliseconds(() => times(1000, (seed) => world.name({ ...options, seed }))) / 1000;
}

const [finished, raw] = [true, false].map(nameTakes);
const first = milliseconds(() => world.locate("Kumamoto"));
const later = milliseconds(() => names.map(world.locate)) / count;

let sameWinner = 0;
const errors = names.map((name) => {
  const exact = exactly(name);
  const located = world.locate(name);
  if (located[0].region === world.regions[exact.indexOf(Math.max(...exact))]) sameWinner++;
  return Math.max(
    ...located.map(({ region, probability }) =>
      Math.abs(probability - exact[world.regions.indexOf(region)]),
    ),
  );
});
errors.sort((a, b) => a - b);

const [median, most, worst] = [0.5, 0.95, 1].map((share) =>
  errors[Math.ceil(share * count) - 1].toFixed(3),
);
const [asFinished, asRaw] = [finished, raw].map((each) => (later / each).toFixed(0));
console.log(`\`locate\` in \`world\` takes ${later.toFixed(0)} ms, and ${first.toFixed(0)} ms the first time.
That is the time of ${asFinished} finished names from one country, or of ${asRaw} raw ones.
It is an estimate, which agrees with the exact chances on the likeliest country for ${sameWinner} of ${count} held-out names.
A name's largest error in a probability has a median of ${median}, is at most ${most} for 95% of them, and is ${worst} at worst.`);
