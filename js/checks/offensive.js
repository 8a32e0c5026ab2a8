// Is a name offensive? docs/checks.md has the format of the rules.

import { fold, foldWords } from "../core/fold.js";
import { checkFields, isCount, isListOf, isText, parseObject } from "../core/validation.js";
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
  checkFields(
    {
      blocked: [...lists, names, ...spoken.values()].every((list) => isListOf(list, isText)),
      hashes: isListOf(hashes, isCount),
      lengths: isListOf(lengths, isCount),
    },
    "blocked.json",
  );
  const offensiveNames = new Set(names);
  const hashed = new Set(hashes);
  /** @type {Map<string, (text: string) => boolean>} regions of the same languages share one */
  const finders = new Map();

  /** Made on first use, with all of a region's words, so that a name is read only once. */
  function finderFor(/** @type {string} */ region) {
    const codes = spoken.get(region) ?? [];
    /** @param {string} list */
    const all = (list) => rules[list].concat(...codes.map((code) => languages[code]?.[list] ?? []));
    const key = codes.join();
    const finder = finders.get(key) ?? createFinder(all("blocked"), all("innocent"));
    finders.set(key, finder);
    return finder;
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
  const all = new Set(words);
  /** @type {(text: string, from: number, to: number) => boolean} */
  const isExcused = (text, from, to) =>
    innocent.some((excuse) => {
      const start = text.lastIndexOf(excuse, from);
      return start >= 0 && start + excuse.length >= to;
    });

  return (text) => {
    for (let from = 0; from < text.length; from++) {
      for (let to = from + 1; to <= text.length; to++) {
        if (all.has(text.slice(from, to)) && !isExcused(text, from, to)) return true;
      }
    }
    return false;
  };
}
