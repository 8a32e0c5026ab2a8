// Is a name offensive? docs/checks.md has the format of the rules.

import { fold, foldWords } from "../core/fold.js";
import { damaged, isCount, isListOf, isText, parseObject } from "../core/validation.js";
import { fnv1a, utf8 } from "./hash.js";

const NO_RULES = { blocked: [], innocent: [] };

/**
 * @param {Uint8Array | undefined} file a pack's blocked.json
 * @returns {(name: string, regions?: string[]) => boolean} `regions` add their own languages
 */
export function createOffenceCheck(file) {
  /** @type {Record<string, any>} */
  const rules = file ? parseObject(file, "blocked.json") : NO_RULES;
  const { names = [], hashes = [], lengths = [], languages = {} } = rules;
  /** @type {Map<string, string[]>} */
  const spoken = new Map(Object.entries(rules.regions ?? {}));
  const lists = [rules, ...Object.values(languages)].flatMap((its) => [
    its?.blocked,
    its?.innocent,
  ]);
  if (
    ![...lists, names, ...spoken.values()].every((list) => isListOf(list, isText)) ||
    ![hashes, lengths].every((list) => isListOf(list, isCount))
  ) {
    damaged("blocked.json", "it does not hold lists of words");
  }
  const offensiveNames = new Set(names);
  const hashed = new Set(hashes);
  /** @type {Record<string, (text: string) => boolean>} by a region's languages */
  const finders = {};

  /** One finder for all of a region's languages is as fast as one for none. */
  function finderFor(/** @type {string} */ region) {
    const codes = spoken.get(region) ?? [];
    /** @param {string} list */
    const all = (list) => rules[list].concat(...codes.map((code) => languages[code]?.[list] ?? []));
    finders[` ${codes}`] ??= createFinder(all("blocked"), all("innocent"));
    return finders[` ${codes}`];
  }

  return (name, regions = []) => {
    // In a rule, a space is the edge of a word. The key finds what a hyphen would hide.
    const words = foldWords(name).trim();
    const key = words.replaceAll(" ", "");
    return (
      offensiveNames.has(key) ||
      (regions.length ? regions : [""])
        .map(finderFor)
        .some((finds) => finds(` ${words} `) || (key !== words && finds(` ${key} `))) ||
      lengths.some((/** @type {number} */ length) =>
        utf8(keyAndMarks(name)).some((_, at, bytes) =>
          hashed.has(fnv1a(bytes.subarray(at, at + length))),
        ),
      )
    );
  };
}

/**
 * A test for whether a name has any of `words` in it, whatever the case, accents and hyphens.
 * A word that is only a mark, such as a space, stands for that mark.
 * @param {string[]} words
 * @returns {(name: string) => boolean}
 */
export function blockWords(words) {
  const hasWord = createFinder(
    words.map((word) => fold(word) || word),
    [],
  );
  return (name) => hasWord(keyAndMarks(name));
}

/**
 * Where a user's words are looked for. None holds a capital, so none can span the two parts.
 * Keyboards differ in their apostrophe, so either stands for both.
 * @param {string} name
 */
const keyAndMarks = (name) => `${fold(name)}A${name.replace(/['’]/g, "'’")}`;

/**
 * A test for whether a text holds one of `words`, other than inside one of `innocent`.
 * @param {string[]} words
 * @param {string[]} innocent
 * @returns {(text: string) => boolean}
 */
function createFinder(words, innocent) {
  /** @type {Map<number, string[]>} */
  const byOpening = new Map();
  /** @type {(text: string, at: number) => number} Two letters as one number; one, at the end. */
  const opening = (text, at) => text.charCodeAt(at) | (text.charCodeAt(at + 1) << 16);
  for (const word of words.filter(Boolean)) {
    const key = opening(word, 0);
    const group = byOpening.get(key) ?? [];
    group.push(word);
    byOpening.set(key, group);
  }

  return (text) => {
    for (let at = 0; at < text.length; at++) {
      /** @param {string} word */
      const offends = (word) =>
        text.startsWith(word, at) &&
        !innocent.some((excuse) => {
          const start = text.lastIndexOf(excuse, at);
          return start >= 0 && start + excuse.length >= at + word.length;
        });
      if (byOpening.get(opening(text, at))?.some(offends)) return true;
      if (byOpening.get(text.charCodeAt(at))?.some(offends)) return true;
    }
    return false;
  };
}
