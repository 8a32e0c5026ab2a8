import { find } from "./dom.js";
import { toCsv, toJson } from "./exports.js";
import { copy, download } from "./sharing.js";

/**
 * Wire up the buttons in #exports.
 * @param {string} stem of the files' names
 * @param {() => import("./exports.js").Row[]} rows
 */
export function offerExports(stem, rows) {
  const exports = {
    text: () =>
      copy(
        rows()
          .map(({ name }) => name)
          .join("\n"),
      ),
    csv: () => download(`${stem}.csv`, toCsv(rows()), "text/csv"),
    json: () => download(`${stem}.json`, toJson(rows()), "application/json"),
  };
  for (const [format, run] of Object.entries(exports)) {
    find(`#exports [value=${format}]`).addEventListener("click", run);
  }
}
