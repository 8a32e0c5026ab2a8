// What the offensive-word check lets through, and what it costs. Invented names are searched with
// patterns that are broader than the rules, so most hits are harmless: they are there to be read.
// Usage: node bench/rude-words.js [--packs packs] [--names NAMES.tsv] [--list hits|blocked|real]
// NAMES.tsv keeps the invented names, so that the next run draws only what it lacks.

import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createOffenceCheck } from "../js/checks/offensive.js";
import { fold } from "../js/core/fold.js";
import { sum } from "../js/core/math.js";
import { load } from "../js/pack/load.js";

/** @type {Record<string, number>} */
const COUNTS = { turkish: 10_000, germany: 40_000, world: 130_000 };
// Of each kind in a culture, about 20,000 in all. People's names run short sooner, and grow slow.
const PER_KIND = { people: 130, others: 225 };
const PEOPLE = ["female", "male", "family"];
const LARGE_REGION = 300; // real names
const SHORTEST_PATTERN = 4;
const SHORTEST_WITH_ANY_VOWEL = 6;
/** @type {Record<string, string>} */
const SOUNDS = { ph: "f", ck: "k", kh: "h", c: "k", q: "k", y: "i", j: "i", z: "s", w: "v" };
const SPELLINGS = new RegExp(Object.keys(SOUNDS).join("|"), "g");

const { values } = parseArgs({
  options: {
    packs: { type: "string", default: "packs" },
    names: { type: "string" },
    list: { type: "string" },
  },
});

/** @param {string} path */
const readRows = (path) =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));

/**
 * What to ask of a pack: each kind of a culture, or each region, small ones above their share.
 * @param {string} pack
 * @param {import("../js/pack/load.js").LoadedGenerator} generator
 */
function requestsOf(pack, { kinds, pack: { manifest } }) {
  if (!(pack in COUNTS)) {
    return kinds.map((kind) => ({
      part: kind,
      count: PEOPLE.includes(kind) ? PER_KIND.people : PER_KIND.others,
      where: { kind },
    }));
  }
  const weights = manifest.regions.map(({ names }) => Math.sqrt(names));
  return manifest.regions.map(({ name }, i) => ({
    part: name,
    count: Math.round((COUNTS[pack] * weights[i]) / sum(weights)),
    where: { region: name },
  }));
}

/**
 * Rows of pack, region or kind, and name: what `names` gives a user, but for the check.
 * @param {string[]} packs
 */
async function invent(packs) {
  const rows = values.names && existsSync(values.names) ? readRows(values.names) : [];
  const kept = new Set(rows.map(([pack, part]) => `${pack}\t${part}`));
  for (const pack of packs) {
    const generator = await load(`${values.packs}/${pack}/`);
    generator.checks.isBlocked = () => false; // the writer shares these checks
    for (const { part, count, where } of requestsOf(pack, generator)) {
      if (kept.has(`${pack}\t${part}`)) continue;
      const drawn = upTo(count, generator, where).map((name) => [pack, part, name]);
      rows.push(...drawn);
      if (values.names)
        appendFileSync(values.names, drawn.map((row) => `${row.join("\t")}\n`).join(""));
    }
  }
  return rows;
}

/**
 * Fewer names than `count`, where a small list has no more.
 * @param {number} count
 * @param {import("../js/index.js").NameGenerator} generator
 * @param {import("../js/index.js").NameOptions} where
 * @returns {string[]}
 */
function upTo(count, generator, where) {
  try {
    return generator.names(count, { ...where, seed: "rude" });
  } catch (error) {
    const { code, names } = /** @type {import("../js/index.js").NonesuchError} */ (error);
    if (code !== "exhausted") throw error;
    return names ?? [];
  }
}

/**
 * One spelling for each sound, and no doubled letters: `Phukk` and `fuck` meet.
 * @param {string} text
 */
const bySound = (text) =>
  fold(text)
    .replace(SPELLINGS, (spelling) => SOUNDS[spelling])
    .replace(/(.)\1+/g, "$1");

/**
 * The sounds of the rules without their places, and of the long ones with any one vowel changed.
 * @param {string[]} rules
 */
function broadPatterns(rules) {
  const sounds = rules.map(bySound).filter((sound) => sound.length >= SHORTEST_PATTERN);
  /** @param {string} sound */
  const nearMisses = (sound) =>
    [...sound.matchAll(/[aeiou]/g)].flatMap(({ index }) =>
      [..."aeiou"].map((vowel) => sound.slice(0, index) + vowel + sound.slice(index + 1)),
    );
  const long = sounds.filter((sound) => sound.length >= SHORTEST_WITH_ANY_VOWEL);
  return new Set([...sounds, ...long.flatMap(nearMisses)]);
}

/** @type {(name: string, patterns: Set<string>) => string | undefined} */
function longestHit(name, patterns) {
  const sound = bySound(name);
  for (let length = sound.length; length >= SHORTEST_PATTERN; length--) {
    for (let at = 0; at + length <= sound.length; at++) {
      if (patterns.has(sound.slice(at, at + length))) return sound.slice(at, at + length);
    }
  }
}

/**
 * The names that are blocked, invented and real, and the hits among the other invented ones.
 * @param {string} pack
 * @param {string[][]} invented
 */
function search(pack, invented) {
  const file = readFileSync(`${values.packs}/${pack}/blocked.json`);
  const isBlocked = createOffenceCheck(file);
  const { blocked: everywhere, languages = {}, regions = {} } = JSON.parse(String(file));
  /** @type {Record<string, Set<string>>} by a region's languages */
  const patterns = {};
  /** @type {Record<string, string[][]>} */
  const found = { blocked: [], hits: [], real: [] };
  for (const [, region, name] of invented) {
    /** @type {string[]} */
    const codes = regions[region] ?? [];
    patterns[codes.join()] ??= broadPatterns(
      everywhere.concat(...codes.map((code) => languages[code].blocked)),
    );
    const hit = longestHit(name, patterns[codes.join()]);
    if (isBlocked(name, [region])) found.blocked.push([region, name]);
    else if (hit) found.hits.push([region, name, hit]);
  }

  const shares = new Map();
  const real = readRows(`${values.packs}/${pack}/names.tsv`).slice(1);
  for (const [name, region] of real) {
    const verdict = isBlocked(name, [region]);
    if (verdict) found.real.push([region, name]);
    shares.set(region, shares.get(region) ?? []);
    shares.get(region).push(Number(verdict));
  }
  const [worst] = [...shares]
    .filter(([, verdicts]) => verdicts.length >= LARGE_REGION)
    .map(([region, verdicts]) => ({ share: sum(verdicts) / verdicts.length, region }))
    .sort((a, b) => b.share - a.share);
  return { found, realShare: found.real.length / real.length, worst };
}

const trainedCultures = readdirSync(`${values.packs}/cultures`)
  .map((name) => `cultures/${name}`)
  .filter((pack) => existsSync(`${values.packs}/${pack}/manifest.json`));
const packs = [...trainedCultures, ...Object.keys(COUNTS)];
const invented = await invent(packs);

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(2)}%`;
if (!values.list) {
  console.log(
    "| Pack | Invented | Blocked | Hits to read | Real names blocked | In a large region |",
  );
  console.log("|---|--:|--:|--:|--:|---|");
}
for (const pack of packs) {
  const names = invented.filter(([from]) => from === pack);
  const { found, realShare, worst } = search(pack, names);
  if (values.list) {
    for (const row of found[values.list]) console.log([pack, ...row].join("\t"));
  } else {
    const counts = [names, found.blocked, found.hits].map(({ length }) =>
      length.toLocaleString("en"),
    );
    const inRegion = worst ? `at most ${percent(worst.share)} (${worst.region})` : "";
    console.log(`| ${[pack, ...counts, percent(realShare), inRegion].join(" | ")} |`);
  }
}
