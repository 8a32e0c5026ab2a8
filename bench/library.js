// Times every feature of the library in Node, at the usual size and at ten times that or more.
// Usage: node --max-old-space-size=512 bench/library.js

import { load, NonesuchError } from "../js/index.js";

/** @typedef {Awaited<ReturnType<typeof load>>} Generator */
/** @typedef {import("../js/index.js").NameOptions} NameOptions */
/** @typedef {(generator: Generator, size: number) => unknown} Job */

/** @type {(options: NameOptions) => Job} */
const inOneCall = (options) => (generator, size) => generator.names(size, { seed: 1, ...options });

/** @type {(create: () => string[] | Set<string>, optionsFor: (seed: number) => NameOptions) => Job} */
const callByCall = (create, optionsFor) => (generator, size) => {
  const exclude = create();
  for (let seed = 0; seed < size; seed++) {
    const name = generator.name({ seed, exclude, minDistance: 2, ...optionsFor(seed) });
    if (exclude instanceof Set) exclude.add(name);
    else exclude.push(name);
  }
};

/** @type {(options: NameOptions) => Job} */
const refused = (options) => (generator, size) => {
  try {
    inOneCall(options)(generator, size);
  } catch (error) {
    if (error instanceof NonesuchError && error.code === "exhausted") return;
    throw error;
  }
  throw new Error(`${JSON.stringify(options)} was meant to fail.`);
};

/** @type {(ask: (generator: Generator, name: string) => unknown, name: string) => Job} */
const repeated = (ask, name) => (generator, size) => {
  for (let i = 0; i < size; i++) ask(generator, name + "aeinrst"[i % 7] + "aeinrst"[(i % 5) + 1]);
};

/** @param {number} seed */
const somewhere = (seed) => ({ at: [48 + ((seed * 0.618) % 6), 8 + ((seed * 0.414) % 5)] });
const impossible = { startsWith: "Ober", endsWith: "hausen", maxLength: 8 };

/** @type {[title: string, source: string, sizes: number[], job: Job][]} */
const JOBS = [
  ["names", "germany", [5000, 50_000], inOneCall({})],
  ["names", "germany gru-fast", [5000, 50_000], inOneCall({})],
  ["names", "germany transformer", [500, 5000], inOneCall({})],
  ["names", "world", [5000, 50_000], inOneCall({})],
  ["names, with region", "germany", [5000, 50_000], inOneCall({ region: "Bayern" })],
  ["names, with region", "turkish", [500, 5000], inOneCall({ region: "female" })],
  ["names, minDistance 2", "germany gru-fast", [10_000, 100_000], inOneCall({ minDistance: 2 })],
  ["names, minDistance 3", "germany gru-fast", [2000, 20_000], inOneCall({ minDistance: 3 })],
  [
    "name, excluding a growing array",
    "germany gru-fast",
    [10_000, 100_000],
    callByCall(
      () => [],
      () => ({}),
    ),
  ],
  [
    "name, excluding a growing Set",
    "germany gru-fast",
    [10_000, 100_000],
    callByCall(
      () => new Set(),
      () => ({}),
    ),
  ],
  ["name, each at its own point", "germany", [500, 5000], callByCall(() => [], somewhere)],
  ["endsWith büttel", "germany", [20, 200], inOneCall({ endsWith: "büttel" })],
  [
    "endsWith büttel, with region",
    "germany",
    [20, 200],
    inOneCall({ endsWith: "büttel", region: "Niedersachsen" }),
  ],
  ["contains ö, endsWith itz", "germany", [20, 200], inOneCall({ contains: "ö", endsWith: "itz" })],
  ["minLength 25", "germany", [20, 200], inOneCall({ minLength: 25 })],
  ["like Rosenheim", "germany", [20, 200], inOneCall({ like: "Rosenheim" })],
  ["like Kumamoto", "world", [20, 200], inOneCall({ like: "Kumamoto" })],
  ["impossible", "germany", [1, 10_000], refused({ ...impossible, region: "Bayern" })],
  ["impossible", "world transformer-large", [1, 10_000], refused({ ...impossible, region: "DE" })],
  ["exhausted", "germany", [10_000, 100_000], refused({ maxLength: 3, region: "Bayern" })],
  ["next", "germany", [100, 1000], repeated((generator, name) => generator.next(name), "Oberw")],
  [
    "score",
    "germany",
    [100, 1000],
    repeated((generator, name) => generator.score(name), "Oberwald"),
  ],
  ["locate", "germany", [1, 10], repeated((generator, name) => generator.locate(name), "Oberwald")],
  ["locate", "world", [1, 10], repeated((generator, name) => generator.locate(name), "Kumamot")],
];

const only = new RegExp(process.argv[2] ?? "");
console.log("| Job | Model | Size | ms | Larger size | ms |\n|---|---|--:|--:|--:|--:|");
for (const [title, source, sizes, job] of JOBS.filter((job) => only.test(`${job[0]} ${job[1]}`))) {
  const [pack, model] = source.split(" ");
  (await load(pack, { model })).names(20); // compiles the hot loops; the prefix cache starts empty
  const cells = [title, source];
  for (const size of sizes) {
    const generator = await load(pack, { model });
    const start = performance.now();
    job(generator, size);
    cells.push(size.toLocaleString("en"), (performance.now() - start).toFixed(0));
  }
  console.log(`| ${cells.join(" | ")} |`);
}
console.log(`\nPeak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
