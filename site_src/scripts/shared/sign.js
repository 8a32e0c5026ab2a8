// Names as elements: in running text, and on signs.

import { make } from "./dom.js";
import { pack, t } from "./page-data.js";

/** @import { Style } from "./page-types.js" */

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const LONGEST_LINE = 18;

export const isBadge = () => document.body.matches(".sign-badge");

/** @param {string} name */
export const kindCalled = (name) => pack.kinds.find((kind) => kind.name === name);

/** @param {string} name of a kind */
export function useSignsFor(name) {
  const kind = kindCalled(name);
  if (kind) document.body.className = `sign-${kind.sign}`;
}

/**
 * @param {string} name
 * @param {Style} style
 */
export function nameElement(
  name,
  { invented, typed = {}, given = name, language = pack.language } = {},
) {
  const at = `${name} `.startsWith(`${given} `) ? 0 : name.length - given.length;
  const attributes = { lang: language, dir: "auto", translate: "no" };
  return make(
    "b",
    { ...attributes, "data-name": invented ? name : undefined },
    name.slice(0, at),
    ...marked(given, typed),
    name.slice(at + given.length),
  );
}

/**
 * The name in pieces, those that somebody typed marked as such: they are not the model's work.
 * @param {string} name
 * @param {NonNullable<Style["typed"]>} typed
 */
function marked(name, { startsWith = "", contains = "", endsWith = "" }) {
  const plain = (/** @type {string} */ text) => text.replace(/[İı]/g, "i").toLowerCase();
  const middle = plain(name).indexOf(plain(contains));
  // The hyphen of "-büttel" is only the way that an ending is written.
  const ending = plain(name).endsWith(plain(endsWith)) ? endsWith : endsWith.replace(/^-/, "");
  // "St. " is written out as "Sankt ".
  const [short] = startsWith.match(/^\p{L}+\. ?/u) ?? [];
  const [long] = name.match(/^\p{L}+[ -]/u) ?? [];
  const start = startsWith.length + (short && long ? long.length - short.length : 0);
  const isTyped = (/** @type {number} */ at) =>
    at < start ||
    at >= name.length - ending.length ||
    (middle >= 0 && at >= middle && at < middle + contains.length);

  const pieces = [];
  for (let from = 0, to = 1; from < name.length; to++) {
    if (to < name.length && isTyped(to) === isTyped(from)) continue;
    const piece = name.slice(from, to);
    pieces.push(isTyped(from) ? make("span", { class: "typed" }, piece) : piece);
    from = to;
  }
  return pieces;
}

/** About how many Latin letters wide a sign must be. A long name breaks between its words. */
function lineWidth(/** @type {string} */ name) {
  const width = (/** @type {string} */ text) =>
    [...text].reduce((sum, letter) => sum + (WIDE.test(letter) ? 2 : 1), 0);
  return Math.max(Math.min(width(name), LONGEST_LINE), ...name.split(/(?<=[ -])/).map(width));
}

/**
 * @template {"div" | "button"} Tag
 * @param {Tag} tag
 * @param {string} name
 * @param {Style} style
 */
export const sign = (tag, name, style) =>
  make(tag, { class: "sign", "--width": lineWidth(name) }, nameElement(name, style));

/**
 * @param {string} name
 * @param {string} caption the line below it
 * @param {Style} style
 */
export function largeSign(name, caption, style) {
  const made = sign("div", name, style);
  if (isBadge()) made.prepend(make("span", { class: "greeting" }, t("greeting")));
  if (caption) made.append(make("small", { dir: "auto" }, caption));
  return made;
}
