#!/usr/bin/env node
// The `nonesuch` command: names in bulk, for a pipe or a spreadsheet.

import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { cultures, load } from "../index.js";

/** @import { Person } from "../index.js" */

const HELP = `Usage: nonesuch PACK [options]
       nonesuch --cultures

Invents distinct names. PACK is germany, world, turkish or cultures/NAME, or a pack's folder or URL.

  -n, --count N         how many (10)
  --format F            text, csv or json (text)
  --kind K              such as place, river, female, male or family
  --kinds               list the kinds instead
  --people              full names, by the culture's custom
  --gender G            female or male; implies --people
  --region R            a name or code; for a blend, --region Bayern=7 --region Sachsen=3
  --regions             list the regions instead
  --at=LAT,LON          a point on the map
  --accent X            regional character, from -1 to 3
  --temperature X       below 1 is more typical, above 1 more daring
  --seed S              the same seed gives the same names
  --starts-with T, --ends-with T, --contains T, --min-length N, --max-length N
  --max-words N         a hyphen parts words too
  --ascii               spell names in plain ASCII: Lodz
  --like NAME           relatives of a name
  --exclude FILE        names that are taken, one a line, in UTF-8
  --min-distance N      the fewest edits between two names
  --block WORD          a word to keep out; may be repeated
  --allow-real          let real names through too
  --model M, --precision int8|f32`;

const TEXTS = ["seed", "starts-with", "ends-with", "contains", "like", "kind", "gender"];
const NUMBERS = ["accent", "temperature", "min-length", "max-length", "max-words", "min-distance"];

const SWITCHES = ["allow-real", "ascii"];
const MODES = ["people", "kinds", "regions", "cultures"];

/** @type {Record<string, (rows: (string | Person)[], heading: string) => string[]>} */
const FORMATS = {
  text: (rows) => rows.map((row) => (typeof row === "string" ? row : row.full)),
  csv: (rows, heading) => [heading, ...rows.map((row) => cellsOf(row).map(csvCell).join())],
  json: (rows) => [JSON.stringify(rows, null, 2)],
};

/** @param {string | Person} row */
const cellsOf = (row) => (typeof row === "string" ? [row] : [row.given, row.family, row.full]);

/**
 * A leading apostrophe keeps a spreadsheet from running the cell as a formula.
 * @param {string} text
 */
function csvCell(text) {
  const inert = text.replace(/^[=+\-@\t\r]/, "'$&");
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/**
 * Other text stays as it is, for the library to refuse by the option's name.
 * @param {string} text
 * @returns {any}
 */
const toNumber = (text) => (text.trim() && !Number.isNaN(Number(text)) ? Number(text) : text);

/** @param {string} flag */
const camelCase = (flag) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function parseCommandLine() {
  const plain = [...TEXTS, ...NUMBERS, "at", "exclude", "model", "precision"];
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...Object.fromEntries(plain.map((flag) => [flag, { type: "string" }])),
      count: { type: "string", short: "n", default: "10" },
      format: { type: "string", default: "text" },
      region: { type: "string", multiple: true },
      block: { type: "string", multiple: true },
      ...Object.fromEntries([...SWITCHES, ...MODES].map((flag) => [flag, { type: "boolean" }])),
      help: { type: "boolean", short: "h" },
    },
  });
  return { flags: /** @type {Record<string, any>} */ (values), packs: positionals };
}

/** @param {Record<string, any>} flags */
async function nameOptions(flags) {
  /** @type {Record<string, unknown>} */
  const options = { block: flags.block };
  for (const flag of [...TEXTS, ...SWITCHES]) options[camelCase(flag)] = flags[flag];
  for (const flag of NUMBERS) options[camelCase(flag)] = flags[flag] && toNumber(flags[flag]);
  options.at = flags.at?.split(",").map(toNumber);
  if (flags.region) {
    const shares = /** @type {string[]} */ (flags.region).map((share) => share.split("="));
    options.region = Object.fromEntries(
      shares.map(([name, weight = "1"]) => [name, toNumber(weight)]),
    );
  }
  if (flags.exclude) {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(flags.exclude));
    options.exclude = text.split(/[\r\n]+/).map((line) => line.trim());
  }
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

async function run() {
  const { flags, packs } = parseCommandLine();
  if (flags.help) return [HELP];
  if (!Object.hasOwn(FORMATS, flags.format)) throw new Error("--format must be text, csv or json.");
  const format = FORMATS[flags.format];
  if (flags.cultures)
    return format(
      cultures.map((name) => `cultures/${name}`),
      "name",
    );
  if (packs.length !== 1) throw new Error(`Name one pack.\n\n${HELP}`);
  const generator = await load(packs[0], { model: flags.model, precision: flags.precision });
  if (flags.regions) return format(generator.regions, "name");
  if (flags.kinds) return format(generator.kinds, "name");
  const [count, options] = [toNumber(flags.count), await nameOptions(flags)];
  return flags.people || flags.gender
    ? format(generator.people(count, options), "given,family,full")
    : format(generator.names(count, options), "name");
}

// `nonesuch … | head` closes the pipe early, and that is no error.
process.stdout.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  process.stdout.write((await run()).map((line) => `${line}\n`).join(""));
} catch (error) {
  console.error(`nonesuch: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
