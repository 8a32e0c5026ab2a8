// The letters of a user's list, and the letters that stand for them in the world model.

import { fold } from "./fold.js";

const STAND_INS = "aneiorltsukdhmgbcyvpzfjw"; // roughly by how common they are

/** @param {string} text */
const lower = (text) => text.toLowerCase();
/** @param {string} text */
const upper = (text) => text.toUpperCase();

/** @param {string} text `Bad Tölz` gives `Aaa Aaaa`; a sign that joins a letter gives `m`. */
const kindsOf = (text) =>
  text
    .replace(/(?!\p{Lu})\p{L}/gu, "a")
    .replace(/\p{Lu}/gu, "A")
    .replace(/\p{M}/gu, "m");

/**
 * @typedef {object} Letters
 * @property {string[]} alphabet the end mark, then the list's letters, the commonest first
 * @property {(previous: number, letter: number) => boolean} mayFollow whether the list has the
 *   letter, and has one of its kind after one of that kind: no capital mid-word, no vowel sign first
 * @property {(previous: number) => number[]} inWorld after a letter, the world model's id for each
 */

/**
 * @param {string[]} names
 * @param {string[]} world the world model's alphabet
 * @returns {Letters}
 */
export function chooseLetters(names, world) {
  const text = names.join("");
  /** @type {Record<string, number>} */
  const counts = {};
  for (const letter of text) counts[letter] = (counts[letter] ?? 0) + 1;
  const commonest = Object.keys(counts).sort((a, b) => counts[b] - counts[a]);

  // A list without capitals is given none; nor is one in capitals given small letters.
  const cases = [lower, upper].filter((_, i) => text !== [upper, lower][i](text));
  /** @param {string[]} letters */
  const inBothCases = (letters) =>
    cases.flatMap((toCase) => letters.map(toCase)).filter((letter) => [...letter].length === 1);
  const used = new Set(["", ...commonest, ...inBothCases(commonest)]);
  const alphabet = [...new Set([...used, ...(/[a-z]/i.test(text) ? inBothCases(world) : [])])];

  // The world model expects a capital at the start of a word, and small letters after it.
  const plain = names.filter((name) => name === lower(name) || name === upper(name));
  const keepsCase = plain.length < names.length / 2;
  const [opening, inside] = [upper, lower].map((toCase) =>
    alphabet.map((letter, id) => {
      const choices = [letter, fold(letter)[0] ?? letter, STAND_INS[id % STAND_INS.length]];
      const cased = choices.map((choice, i) => (keepsCase && !i ? choice : toCase(choice)));
      return cased.map((choice) => world.indexOf(choice)).find((found) => found >= 0) ?? 0;
    }),
  );

  const kinds = alphabet.map((letter) => kindsOf(letter || "\n"));
  const pairs = new Set();
  let before = "\n";
  for (const kind of kindsOf(`${names.join("\n")}\n`)) {
    pairs.add(before + kind);
    before = kind;
  }
  return {
    alphabet,
    mayFollow: (previous, letter) =>
      letter < used.size && pairs.has(kinds[previous] + kinds[letter]),
    inWorld: (previous) => (" -".includes(alphabet[previous]) ? opening : inside),
  };
}
