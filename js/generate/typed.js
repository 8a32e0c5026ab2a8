// From what people type to what the real names have: `-Büttel`, `St. Wendel`, `Halle (Saale)`.

import { groupBy } from "../core/collections.js";

/**
 * Without a qualifier in brackets and with abbreviations written out, where no name has such marks.
 * @param {string} text
 * @param {string[]} alphabet
 * @param {string[][]} real names, in any groups
 */
export function writtenOut(text, alphabet, real) {
  const name = alphabet.includes("(") ? text : text.replace(/(?<=\S) *\([^()]*\) *$/, "");
  if (alphabet.includes(".")) return name;
  return name.replace(/(\p{L}+)\. ?/gu, (typed, /** @type {string} */ short) => {
    // The commonest first word with these letters, and the same first and last: St is Sankt.
    const pattern = new RegExp(`^${[...short].join("\\p{L}*")}[ -]`, "iu");
    const words = short.length < 5 ? real.flat().flatMap((each) => each.match(pattern) ?? []) : [];
    const alike = [...groupBy(words, (word) => word).values()];
    return alike.sort((a, b) => b.length - a.length)[0]?.[0] ?? typed;
  });
}

/**
 * `Büttel` and `-büttel` mean `büttel`, unless real names have them as a word of its own.
 * @param {string} part
 * @param {string[][]} real
 */
export function asInNames(part, real) {
  const plain = part.replace(/^-?(.)/u, (_, first) => first.toLowerCase());
  /** @param {string} text */
  const isThere = (text) => real.some((names) => names.some((name) => name.indexOf(text, 1) > 0));
  return plain !== part && !isThere(part) && isThere(plain) ? plain : part;
}
