// From pasted text to a list of names, with an account of everything that was left out.

import { LONGEST_NAME } from "../../../js/inspect.js";
import { headsNames, isHeadingRow, isTitle } from "./headings.js";
import { trimmed } from "./trimming.js";

/**
 * @typedef {"heading" | "repeat" | "no_letters" | "too_long" | "garbled"} Reason
 * @typedef {{ text: string, line: number }} Cell
 * @typedef {{ label: string, cells: Cell[], heading?: Cell[] }} Column
 *
 * @typedef {object} Understood
 * @property {"lines" | "separated" | "table" | "azgaar"} format
 * @property {string} title an Azgaar name base's own, or ""
 * @property {string[]} columns what else could be meant, by label; "" is "every cell"
 * @property {number} column the one that was read
 * @property {string[]} names
 * @property {Partial<Record<Reason, Cell[]>>} dropped
 * @property {{ count: number, from: string, to: string } | undefined} trimmed how many lost
 *   something, and the first of them
 */

const AZGAAR = /^([^|]*)\|\s*\d+\s*\|\s*\d+\s*\|[^|]*\|[\d.,\s]*\|(.*)$/;
const SEPARATORS = ["\t", "|", ";", ",", "，", "、", "،"];
const TABLE_RULE = /^[\s:|]*-[-\s:|]*$/; // below the headings of a Markdown table
const hasLetters = (/** @type {string} */ text) => /\p{L}/u.test(text);

/** @param {string} text */
function tidy(text) {
  const spaced = text
    .normalize()
    .replace(/[\u200B\u00AD\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const bare = spaced.replace(/^["“„](.*)["”“]$|^'(.*)'$/, "$1$2");
  return bare.replaceAll('""', '"').trim();
}

/**
 * @param {Cell} row
 * @param {string} separator it counts for nothing inside double quotes
 * @returns {Cell[]}
 */
function split({ text, line }, separator) {
  const cell = new RegExp(
    `(?:^|[${separator}])( *"[^"]*(?:""[^"]*)*" *(?=[${separator}]|$)|[^${separator}]*)`,
    "g",
  );
  // The space keeps an empty first cell from hiding the second.
  return [...` ${text}`.matchAll(cell)].map((match) => ({ text: tidy(match[1]), line }));
}

/**
 * One comma on one line of many, as in "Washington, D.C.", separates nothing.
 * @param {string[]} rows
 */
function findSeparator(rows) {
  return SEPARATORS.find((separator) => {
    const counts = rows.map((text) => text.split(separator, 4).length - 1);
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
  // A comma in a note or a count, as in "Anna - a mage, and wise", separates nothing.
  const texts = rows.map(({ text }) => text);
  const separator = rows.length > 0 && findSeparator(rows.length > 2 ? trimmed(texts) : texts);
  if (!separator) {
    const cells = rows.map(({ text, line }) => ({ text: tidy(text), line }));
    return { format: "lines", columns: [headed(cells)], likeliest: 0 };
  }

  const hasRule = separator === "|" && TABLE_RULE.test(texts[1] ?? "");
  const grid = rows
    .filter(({ text }) => !TABLE_RULE.test(text))
    .map((row) => split(row, separator));
  const [first, second] = [0, 1].map((row) => (grid[row] ?? []).map(({ text }) => text));
  const width = grid[grid.length >> 1]?.length ?? 0;
  const regular = grid.filter((cells) => cells.length === width).length >= 0.8 * grid.length;
  const hasHeading = hasRule || (regular && grid.length > 2 && isHeadingRow(first, second));
  const body = grid.slice(hasHeading ? 1 : 0);
  const everything = hasHeading
    ? { label: "", cells: body.flat(), heading: grid[0] }
    : headed(body.flat());
  const hasColumns = hasHeading || (regular && grid.length > Math.min(width, 19));
  const columns = Array.from({ length: hasColumns ? Math.min(width, 50) : 0 }, (_, index) => {
    const examples = grid.slice(0, 3).map((row) => row[index]?.text.slice(0, 20) ?? "");
    return {
      label: examples.join(", "),
      cells: body.flatMap((row) => row[index] ?? []),
      heading: hasHeading ? grid[0].slice(index, index + 1) : [],
    };
  }).filter(({ cells }) => cells.some(({ text }) => text));
  if (columns.length < 2) return { format: "separated", columns: [everything], likeliest: 0 };

  // Lines of names look like a table too. A real one has headings, or a column that is not names.
  const likeness = columns.map(({ cells }) => nameLikeness(cells));
  const named = columns.findIndex(({ heading }) => heading.some(({ text }) => headsNames(text)));
  const isTable = "\t|".includes(separator) || hasHeading || Math.min(...likeness) < 0.7;
  const best =
    named >= 0 ? named : likeness.findIndex((share) => share >= 0.8 * Math.max(...likeness));
  return {
    format: isTable ? "table" : "separated",
    columns: [...columns, everything],
    likeliest: isTable ? best : columns.length,
  };
}

/** A single column, whose first cell may be its heading. @param {Cell[]} cells @returns {Column} */
function headed(cells) {
  const start = cells.length && headsNames(cells[0].text) ? 1 : 0;
  return { label: "", cells: cells.slice(start), heading: cells.slice(0, start) };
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
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text }) => text.trim());
  const titles = new Set(rows.filter(({ text }) => isTitle(text)));
  const { format, columns, likeliest } = findColumns(rows.filter((row) => !titles.has(row)));
  const column = chosenColumn !== undefined && columns[chosenColumn] ? chosenColumn : likeliest;
  const cells = columns[column].cells.filter(({ text }) => text);
  const headings = [...titles, ...(columns[column].heading ?? [])].filter(({ text }) => text);

  /** @type {Set<string>} */
  const names = new Set();
  /** @type {Understood["dropped"]} */
  const dropped = headings.length ? { heading: headings } : {};
  /** @type {Understood["trimmed"]} */
  let firstTrimmed;
  /** @param {string} text @returns {Reason | undefined} */
  function objection(text) {
    if (/[\p{Cc}\p{Cs}\uFFFD]/u.test(text)) return "garbled";
    if (!hasLetters(text)) return "no_letters";
    if ([...text].length > LONGEST_NAME) return "too_long";
    if (names.has(text)) return "repeat";
  }
  for (const [row, bare] of trimmed(cells.map(({ text }) => text)).entries()) {
    const cell = cells[row];
    const name = bare === cell.text ? bare : tidy(bare);
    const reason = objection(name);
    if (reason) {
      dropped[reason] ??= [];
      dropped[reason].push(cell);
      continue;
    }
    names.add(name);
    if (name === cell.text) continue;
    firstTrimmed ??= { count: 0, from: cell.text, to: name };
    firstTrimmed.count++;
  }
  const title = format === "azgaar" ? columns[column].label : "";
  return {
    format,
    title,
    columns: columns.map(({ label }) => label),
    column,
    names: [...names],
    dropped,
    trimmed: firstTrimmed,
  };
}
