// A pack's real names.

import { readText, remembered } from "./packs.js";

/**
 * @typedef {object} RealName
 * @property {string} name
 * @property {string} region "" if unknown
 * @property {import("../projection.js").Point} [at]
 * @property {boolean} trainedOn
 * @property {string} [note]
 */

/**
 * @param {string} table the text of names.tsv
 * @returns {RealName[]}
 */
export function parseRealNames(table) {
  return table
    .split("\n")
    .slice(1, -1)
    .map((line) => {
      const [name, region, latitude, longitude, , split, note] = line.split("\t");
      return {
        name,
        region,
        at: latitude ? [+latitude, +longitude] : undefined,
        trainedOn: split === "train",
        // The apostrophe only keeps spreadsheets from running the note.
        note: note?.replace(/^'(?=[-=+@"])/, ""),
      };
    });
}

export const realNamesAt = remembered(async (/** @type {string} */ url) =>
  parseRealNames(await readText(url, "names.tsv")),
);
