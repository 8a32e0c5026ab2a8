// Is a name offensive? docs/checks.md has the format of the rules.

import { groupBy, memoize } from "../core/collections.js";
import { fold, foldWords } from "../core/fold.js";
import { checkFields, isCount, isListOf, isText, parseObject } from "../core/validation.js";
import { fnv1a, utf8 } from "./hash.js";

/**
 * @param {Uint8Array | undefined} file a pack's blocked.json
 * @returns {(name: string, regions?: string[]) => boolean} `regions` add their own languages
 */
export function createOffenceCheck(file) {
  /** @type {Record<string, any>} */
  const rules = file ? parseObject(file) : { blocked: [], innocent: [] };
  const { names = [], hashes = [], lengths = [], languages = {}, regions: spoken = {} } = rules;
  const lists = [rules, ...Object.values(languages)].flatMap((its) => [its.blocked, its.innocent]);
  checkFields({
    blocked: [...lists, names, ...Object.values(spoken)].every((list) => isListOf(list, isText)),
    hashes: isListOf(hashes, isCount),
    lengths: isListOf(lengths, isCount),
  });
  const offensiveNames = new Set(names);
  const hashed = new Set(hashes);

  /** With all the words of some languages, so that a name is read only once. */
  const finderFor = memoize((/** @type {string} */ codes) => {
    /** @param {string} list */
    const all = (list) =>
      rules[list].concat(...codes.split(",").map((code) => languages[code]?.[list] ?? []));
    return createFinder(all("blocked"), all("innocent"));
  });

  return (name, regions = []) => {
    // In a rule, a space is the edge of a word. The key finds what a hyphen would hide.
    const words = foldWords(name).trim();
    const key = words.replaceAll(" ", "");
    return (
      offensiveNames.has(key) ||
      (regions.length ? regions : [""])
        .map((region) => finderFor(`${spoken[region]}`))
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
  const hasWord = createFinder(words.map((word) => fold(word) || word));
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
function createFinder(words, innocent = []) {
  const byStart = groupBy(words, (word) => word.slice(0, 2));
  /** @type {(text: string, from: number, to: number) => boolean} */
  const isExcused = (text, from, to) =>
    innocent.some((excuse) => {
      const start = text.lastIndexOf(excuse, from);
      return start >= 0 && start + excuse.length >= to;
    });

  return (text) => {
    for (let at = 0; at < text.length; at++) {
      for (let to = at + 1; to <= at + 2; to++) {
        for (const word of byStart.get(text.slice(at, to)) ?? []) {
          if (text.startsWith(word, at) && !isExcused(text, at, at + word.length)) return true;
        }
      }
    }
    return false;
  };
}
