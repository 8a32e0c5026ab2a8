// A pack's real names.

import { packAt, readText, remembered } from "./packs.js";

const SAMPLE = "sample.tsv";

/**
 * @typedef {object} RealName
 * @property {string} name
 * @property {string} region "" if unknown
 * @property {string} [kind]
 * @property {import("../projection.js").Point} [at]
 * @property {boolean} trainedOn
 * @property {string} [note]
 */

/**
 * @param {string} table the text of names.tsv
 * @param {{ name: string, kind?: string | null }[]} parts the manifest's `regions`
 * @returns {RealName[]}
 */
export function parseRealNames(table, parts) {
  const kinds = new Map(parts.map(({ name, kind }) => [name, kind ?? undefined]));
  return table
    .split("\n")
    .slice(1, -1)
    .map((line) => {
      const [name, part, latitude, longitude, , split, note] = line.split("\t");
      const kind = kinds.get(part);
      return {
        name,
        region: kind ? part.slice(0, -kind.length - 1) : part,
        kind,
        at: latitude ? [+latitude, +longitude] : undefined,
        trainedOn: split === "train",
        // The apostrophe only keeps spreadsheets from running the note.
        note: note?.replace(/^'(?=[-=+@"])/, ""),
      };
    });
}

const rowsAt = remembered(async (/** @type {string} */ url, /** @type {string} */ file) =>
  parseRealNames(await readText(url, file), (await packAt(url)).manifest.regions),
);

/** @param {string} url */
export const realNamesAt = (url) => rowsAt(url, "names.tsv");

/** An even sample, if the list is so long that the site has one. @param {string} url */
export const someRealNamesAt = async (url) =>
  (await packAt(url)).manifest.files[SAMPLE] ? rowsAt(url, SAMPLE) : realNamesAt(url);

/** What the checks call a kind in a region. @param {{ region: string, kind?: string }} where */
export const partOf = ({ region, kind }) => [region, kind].filter(Boolean).join("/");
