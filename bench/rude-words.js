// What the offensive-word check lets through, and what it costs. Invented names are searched with
// patterns that are broader than the rules, so most hits are harmless: they are there to be read.
// Usage: node bench/rude-words.js [--packs packs] [--names NAMES.tsv] [--list hits|blocked|real]
// NAMES.tsv keeps the invented names for the next run.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { createOffenceCheck } from "../js/checks/offensive.js";
import { fold } from "../js/core/fold.js";
import { sum } from "../js/core/math.js";
import { createGenerator } from "../js/generate/generator.js";
import { load } from "../js/pack/load.js";

const COUNTS = { world: 160_000, germany: 30_000, turkish: 10_000 };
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

/** Rows of pack, region and name, drawn without the check. Small regions get above their share. */
async function invent() {
  const rows = [];
  for (const [pack, count] of Object.entries(COUNTS)) {
    const { network, checks, pack: loaded } = await load(`${values.packs}/${pack}/`);
    const unchecked = { ...checks, isBlocked: () => false };
    const generator = createGenerator(network, unchecked, loaded.manifest);
    const weights = loaded.manifest.regions.map(({ names }) => Math.sqrt(names));
    for (const [i, { name: region }] of loaded.manifest.regions.entries()) {
      const share = Math.round((count * weights[i]) / sum(weights));
      rows.push(
        generator.names(share, { region, seed: "rude" }).map((name) => [pack, region, name]),
      );
    }
  }
  return rows.flat();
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
  const [[worstShare, worstRegion]] = [...shares]
    .filter(([, verdicts]) => verdicts.length >= LARGE_REGION)
    .map(([region, verdicts]) => [sum(verdicts) / verdicts.length, region])
    .sort(([a], [b]) => b - a);
  return { found, realShare: found.real.length / real.length, worstShare, worstRegion };
}

const invented = values.names && existsSync(values.names) ? readRows(values.names) : await invent();
if (values.names)
  writeFileSync(values.names, invented.map((row) => `${row.join("\t")}\n`).join(""));

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(2)}%`;
if (!values.list) {
  console.log(
    "| Pack | Invented | Blocked | Hits to read | Real names blocked | In a large region |",
  );
  console.log("|---|--:|--:|--:|--:|---|");
}
for (const pack of Object.keys(COUNTS)) {
  const names = invented.filter(([from]) => from === pack);
  const { found, realShare, worstShare, worstRegion } = search(pack, names);
  if (values.list) {
    for (const row of found[values.list]) console.log([pack, ...row].join("\t"));
  } else {
    const counts = [names, found.blocked, found.hits].map(({ length }) =>
      length.toLocaleString("en"),
    );
    const worst = `at most ${percent(worstShare)} (${worstRegion})`;
    console.log(`| ${[pack, ...counts, percent(realShare), worst].join(" | ")} |`);
  }
}
