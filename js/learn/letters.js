// The letters of a user's list, and the letters that stand for them in the world model.
// A saved model's rows follow this alphabet: to change it is to change the saved format.

import { fold } from "../core/fold.js";

const STAND_INS = "aneiorltsukdhmgbcyvpzfjw"; // roughly by how common they are

/** @param {string} text */
const lower = (text) => text.toLowerCase();
/** @param {string} text */
const upper = (text) => text.toUpperCase();

/** @param {string} text `Bad Tölz` gives `Aaa Aaaa`. What is no letter is a kind of its own. */
const kindsOf = (text) => text.replace(/(\p{Lu})|\p{L}/gu, (_, capital) => (capital ? "A" : "a"));

/**
 * @typedef {object} Letters
 * @property {string[]} alphabet the end mark, then the list's letters, the commonest first
 * @property {(name: string) => number[]} spell the ids of a name's letters and of the end mark
 * @property {(previous: number) => boolean[]} mayFollow for each letter, whether the list has it,
 *   and has its kind after that kind of letter: no capital mid-word, no vowel sign first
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
  const twins = cases.flatMap((toCase) => commonest.map(toCase));
  const used = new Set(["", ...commonest, ...twins.filter((twin) => [...twin].length === 1)]);
  // A Latin list gets the world's other letters too, so that any Latin name can be scored.
  const others = world.filter((letter) => cases.some((toCase) => toCase(letter) === letter));
  const alphabet = [...new Set([...used, ...(/[a-z]/i.test(text) ? others : [])])];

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
  /** @type {Record<string, boolean[]>} */
  const byKind = {};
  return {
    alphabet,
    spell: (name) => [...name, ""].map((letter) => alphabet.indexOf(letter)),
    mayFollow: (previous) =>
      (byKind[kinds[previous]] ??= kinds.map(
        (kind, id) => id < used.size && pairs.has(kinds[previous] + kind),
      )),
    inWorld: (previous) => (" -".includes(alphabet[previous]) ? opening : inside),
  };
}
