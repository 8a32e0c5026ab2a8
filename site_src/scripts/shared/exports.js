// Names as text for other programs.

/** @typedef {{ name: string } & Record<string, string>} Row */

/**
 * A cell that starts like a formula gets an apostrophe, which tells a spreadsheet that it is text.
 */
function cell(/** @type {string} */ value) {
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}

/** With a byte order mark, without which Excel misreads UTF-8. @param {Row[]} rows */
export function toCsv(rows) {
  const columns = Object.keys(rows[0]);
  const lines = rows.map((row) => columns.map((column) => cell(row[column])).join(","));
  return `\uFEFF${[columns.join(","), ...lines].join("\r\n")}\r\n`;
}

/** @param {Row[]} rows */
export const toJson = (rows) => `${JSON.stringify(rows, null, 2)}\n`;

/**
 * A name base for Azgaar's Fantasy Map Generator: name|min|max|doubled letters|multi-word
 * rate|names. The format has no escapes, so its separators become spaces.
 * @param {string} title
 * @param {string[]} names
 */
export function toAzgaar(title, names) {
  const clean = (/** @type {string} */ text) => text.replace(/\s*[|,/]\s*/g, " ").trim();
  const cleaned = names.map(clean);
  const lengths = cleaned.map((name) => [...name].length);
  const doubled = new Set(
    cleaned
      .join(",")
      .toLowerCase()
      .match(/(\p{L})(?=\1)/gu),
  );
  const multiWord = cleaned.filter((name) => name.includes(" ")).length / names.length;
  return [
    clean(title),
    Math.min(...lengths),
    Math.max(...lengths),
    [...doubled].sort().join(""),
    Math.round(multiWord * 100) / 100,
    cleaned.join(","),
  ].join("|");
}
