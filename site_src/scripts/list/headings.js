// Telling a heading from a name. The word lists are model-written.

import { fold } from "../../../js/inspect.js";

const words = (/** @type {string} */ text) => new Set(text.trim().split(/\s+/).map(fold));

const OF_NAMES = words(`
  name names namen nom noms nome nomes nombre nombres naam navn namn nimi nazwa název ad adı isim
  имя название שם اسم الاسم 名前 名称 姓名 이름 firstname givenname surname lastname vorname vornamen
  nachname prénom apellido placename townname cityname ortsname ortsnamen town towns city cities
  village place places ort orte stadt städte gemeinde ville commune ciudad municipio cidade
  localidade città comune şehir город
`);
const OF_OTHER_COLUMNS = words(`
  region state country province county land bundesland kreis pays país ülke département distrito
  gender sex geschlecht sexe sexo meaning bedeutung origin description note notes type race count
  anzahl population einwohner id nr no rank
`);

export const headsNames = (/** @type {string} */ cell) => OF_NAMES.has(fold(cell));

/** A line such as "## Elves", "Here are 20 names:" or a code fence. @param {string} line */
export const isTitle = (line) => /^\s*(#+ |```)|:[*_\s]*$/.test(line.slice(0, 1000));

/**
 * @param {string[]} first the first row of a table
 * @param {string[]} second
 */
export function isHeadingRow(first, second) {
  const isNumber = (/** @type {string} */ cell) => /^[-+]?\d[\d.,\s]*$/.test(cell ?? "");
  return first.some(
    (cell, column) =>
      headsNames(cell) ||
      (column > 0 && OF_OTHER_COLUMNS.has(fold(cell)) && cell !== second[column]) ||
      (/\p{L}/u.test(cell) && isNumber(second[column])),
  );
}
