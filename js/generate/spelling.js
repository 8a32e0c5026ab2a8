// From text as people type it to the letters of a model's alphabet.

import { fail, quote } from "../core/errors.js";
import { LONGEST_NAME } from "../core/fold.js";
import { ANYWHERE } from "../model/model.js";
import { asInNames, writtenOut } from "./typed.js";

/** @import { Forest } from "./prefixes.js" */
/** @import { Spelled } from "./search.js" */

/**
 * @param {Forest} forest
 * @param {string | null} language
 * @param {string[][]} real the pack's names, in any groups
 */
export function createSpeller(forest, language, real) {
  const { alphabet } = forest.model;
  const ids = new Map(alphabet.map((letter, id) => [letter, id]));
  const locale = /^(tr|az)\b/i.test(`${language}`) ? "tr" : "en"; // they pair İ with i, I with ı

  /**
   * Text in capitals is taken as lower case. Where the text begins a name, the model says whether
   * its first letter is a capital, and does so for each word if all were typed alike.
   * @param {unknown} typed
   * @param {string} option what the text is, for messages
   * @returns {Spelled}
   */
  return function spell(typed, option, beginsName = true) {
    if (typed === "") return { text: "", letters: [] };
    const text = typeof typed === "string" && typed.slice(0, 999).normalize();
    const letters = text && [
      ...(beginsName ? writtenOut(text, alphabet, real) : asInNames(text, real)),
    ];
    if (!letters || letters.length > LONGEST_NAME) {
      fail("option", `${option} must be text of at most ${LONGEST_NAME} letters.`, { option });
    }
    const lower = letters.map((letter) => letter.toLocaleLowerCase(locale));
    const upper = letters.map((letter) => letter.toLocaleUpperCase(locale));
    const capitals = letters.filter((letter, i) => letter !== lower[i]).length;
    const shouted = capitals > 1 && letters.every((letter, i) => letter === upper[i]);

    let prefix = forest.root(ANYWHERE);
    const spelled = letters.map((letter, i) => {
      const choices = [shouted ? lower[i] : letter, letter, upper[i], lower[i]].flatMap(
        (choice) => ids.get(choice) ?? [],
      );
      if (!choices.length) {
        const message = `${option} has ${quote(letter)}, which the model does not know.`;
        fail("letter", message, { option, letter });
      }
      let [id] = choices;
      if (!beginsName) return id;
      const capital = ids.get(upper[i]) ?? id;
      const isOpen = i === 0 || ((shouted || !capitals) && /[\s-]/.test(letters[i - 1]));
      if (isOpen && prefix.state.logits[capital] > prefix.state.logits[id]) id = capital;
      prefix = prefix.plus(id);
      return id;
    });
    return { text: spelled.map((id) => alphabet[id]).join(""), letters: spelled };
  };
}
