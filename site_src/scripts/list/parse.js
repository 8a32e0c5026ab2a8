// From pasted text to a list of names, with an account of everything that was left out.

import { LONGEST_NAME } from "../../../js/inspect.js";

/**
 * @typedef {"heading" | "repeat" | "no_letters" | "too_long" | "garbled"} Reason
 * @typedef {{ text: string, line: number }} Cell
 * @typedef {{ label: string, cells: Cell[] }} Column
 *
 * @typedef {object} Understood
 * @property {"lines" | "separated" | "table" | "azgaar"} format
 * @property {string} title an Azgaar name base's own, or ""
 * @property {string[]} columns what else could be meant, by label; "" is "every cell"
 * @property {number} column the one that was read
 * @property {string[]} names
 * @property {Partial<Record<Reason, Cell[]>>} dropped
 */

const AZGAAR = /^([^|]*)\|\s*\d+\s*\|\s*\d+\s*\|[^|]*\|[\d.,\s]*\|(.*)$/;
const SEPARATORS = ["\t", ";", ",", "，", "、", "،"];
const BULLET = /^(?:[-*•·–]|\d{1,5}[.)])\s+/;
const HEADING = /^(((first|given|place|town|city)[ _]?|vor|orts)?name[ns]?|town|city|place|ort)$/i;
const hasLetters = (/** @type {string} */ text) => /\p{L}/u.test(text);

/** @param {string} text */
function tidy(text) {
  const spaced = text
    .normalize()
    .replace(/[\u200B\u00AD\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const bare = spaced.replace(BULLET, "").replace(/^["“„](.*)["”“]$|^'(.*)'$/, "$1$2");
  return bare.replaceAll('""', '"').trim();
}

/**
 * @param {Cell} row
 * @param {string} separator it counts for nothing inside double quotes
 * @returns {Cell[]}
 */
function split({ text, line }, separator) {
  const cell = new RegExp(
    `(?:^|${separator})( *"[^"]*(?:""[^"]*)*" *(?=${separator}|$)|[^${separator}]*)`,
    "g",
  );
  // The space keeps an empty first cell from hiding the second.
  return [...` ${text}`.matchAll(cell)].map((match) => ({ text: tidy(match[1]), line }));
}

/**
 * One comma on one line of many, as in "Washington, D.C.", separates nothing.
 * @param {Cell[]} rows
 */
function findSeparator(rows) {
  return SEPARATORS.find((separator) => {
    const counts = rows.map(({ text }) => text.split(separator, 4).length - 1);
    return counts.filter(Boolean).length >= rows.length / 4 || counts.some((count) => count > 2);
  });
}

/**
 * The share of a column's cells that are different from each other and have letters.
 * @param {Cell[]} cells
 */
const nameLikeness = (cells) =>
  new Set(cells.map(({ text }) => text).filter(hasLetters)).size / cells.length;

/**
 * @param {Cell[]} rows
 * @returns {{ format: Understood["format"], columns: Column[], likeliest: number }}
 */
function findColumns(rows) {
  const bases = rows.map(({ text }) => text.match(AZGAAR));
  if (rows.length && bases.every((base) => base !== null)) {
    const columns = bases.map(([, label, names], row) => ({
      label: tidy(label),
      cells: split({ ...rows[row], text: names }, ","),
    }));
    return { format: "azgaar", columns, likeliest: 0 };
  }
  const separator = rows.length > 0 && findSeparator(rows);
  if (!separator) {
    const cells = rows.map(({ text, line }) => ({ text: tidy(text), line }));
    return { format: "lines", columns: [{ label: "", cells }], likeliest: 0 };
  }

  const grid = rows.map((row) => split(row, separator));
  const everything = { label: "", cells: grid.flat() };
  const width = grid[grid.length >> 1].length;
  const regular = grid.filter((cells) => cells.length === width).length >= 0.8 * grid.length;
  const columns = Array.from(
    { length: regular && grid.length > Math.min(width, 19) ? Math.min(width, 50) : 0 },
    (_, index) => {
      const cells = grid.flatMap((row) => row[index] ?? []);
      return {
        label: cells
          .slice(0, 3)
          .map(({ text }) => text.slice(0, 20))
          .join(", "),
        cells,
      };
    },
  ).filter(({ cells }) => cells.some(({ text }) => text));
  if (columns.length < 2) return { format: "separated", columns: [everything], likeliest: 0 };

  // Lines of names look like a table too. A real one has a heading, or a column that is not names.
  const likeness = columns.map(({ cells }) => nameLikeness(cells));
  const headed = columns.findIndex(({ cells }) => HEADING.test(cells[0].text));
  const isTable = separator === "\t" || headed >= 0 || Math.min(...likeness) < 0.7;
  const best =
    headed >= 0 ? headed : likeness.findIndex((share) => share >= 0.8 * Math.max(...likeness));
  return {
    format: isTable ? "table" : "separated",
    columns: [...columns, everything],
    likeliest: isTable ? best : columns.length,
  };
}

/**
 * @param {string} pasted
 * @param {number} [chosenColumn]
 * @returns {Understood}
 */
export function parseList(pasted, chosenColumn) {
  const unbracketed = /^\s*\[\s*["']/.test(pasted)
    ? pasted.replace("[", "").trimEnd().replace(/\];?$/, "")
    : pasted;
  const rows = unbracketed
    .split(/\r\n|[\n\r\u2028]/)
    .map((text, index) => ({ text, line: index + 1 }));
  const { format, columns, likeliest } = findColumns(rows.filter(({ text }) => text.trim()));
  const column = chosenColumn !== undefined && columns[chosenColumn] ? chosenColumn : likeliest;

  /** @type {Set<string>} */
  const names = new Set();
  /** @type {Understood["dropped"]} */
  const dropped = {};
  /** @param {string} text @param {number} index @returns {Reason | undefined} */
  function objection(text, index) {
    if (index === 0 && format !== "azgaar" && HEADING.test(text)) return "heading";
    if (/[\p{Cc}\p{Cs}\uFFFD]/u.test(text)) return "garbled";
    if (!hasLetters(text)) return "no_letters";
    if ([...text].length > LONGEST_NAME) return "too_long";
    if (names.has(text)) return "repeat";
  }
  for (const [index, cell] of columns[column].cells.filter(({ text }) => text).entries()) {
    const reason = objection(cell.text, index);
    if (!reason) names.add(cell.text);
    else if (dropped[reason]) dropped[reason].push(cell);
    else dropped[reason] = [cell];
  }
  const title = format === "azgaar" ? columns[column].label : "";
  return {
    format,
    title,
    columns: columns.map(({ label }) => label),
    column,
    names: [...names],
    dropped,
  };
}
