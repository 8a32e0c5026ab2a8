// Showing what was made of a pasted list.

import { LONGEST_NAME } from "../../../js/inspect.js";
import { find, make } from "../shared/dom.js";
import { number, t, textParts } from "../shared/page-data.js";
import { nameElement } from "../shared/sign.js";

const FEWEST_NAMES = 20;
const MOST_NAMES = 50_000;

/** @param {number} count */
export const canLearnFrom = (count) => count >= FEWEST_NAMES && count <= MOST_NAMES;

/**
 * Set apart, so that a name from right to left does not turn the sentence round.
 * @param {string} text
 */
const apart = (text) => make("bdi", {}, text);
/** @param {(Node | string)[]} parts */
const hint = (...parts) => make("p", { class: "hint" }, ...parts);

/** @param {ReturnType<typeof import("./worker.js").summarise>} summary */
export function showUnderstood({
  format,
  title,
  columns,
  column,
  count,
  examples,
  omissions,
  trimmed,
}) {
  const select = find("#column", HTMLSelectElement);
  select.replaceChildren(
    ...columns.map((label, index) => new Option(label || t("every_cell"), `${index}`)),
  );
  select.value = `${column}`;
  find("#column-field").hidden = columns.length < 2;

  const total = t(count === 1 ? "one_understood" : "understood", { count: number(count) });
  const chips = [
    ...examples.map((name) => nameElement(name, { language: "" })),
    ...(count > examples.length ? ["…"] : []),
  ];
  const report = [
    make("p", {}, make("strong", {}, total), " ", t(format, { title })),
    make("ul", { class: "chips" }, ...chips.map((chip) => make("li", {}, chip))),
  ];
  if (trimmed) {
    const { count, from, to } = trimmed;
    /** @type {Record<string, Node | string>} */
    const values = { count: number(count), from: apart(from), to: apart(to) };
    report.push(hint(...textParts("trimmed", values)));
  }
  for (const { reason, count, examples } of omissions) {
    const cited = examples.flatMap(({ text, line }, index) => [
      index ? ", " : " ",
      ...textParts("cited", { text: apart(text), line: apart(number(line)) }),
    ]);
    const why = t(reason, { count: number(count), longest: LONGEST_NAME });
    report.push(hint(why, ...cited, count > examples.length ? ", …" : ""));
  }
  if (!canLearnFrom(count)) {
    const limits = { fewest: FEWEST_NAMES, most: number(MOST_NAMES) };
    report.push(
      make("p", { class: "bad" }, t(count < FEWEST_NAMES ? "too_few" : "too_many", limits)),
    );
  }
  find("#understood").replaceChildren(...(count || omissions.length ? report : []));
}
