// Is a name offensive? docs/checks.md has the format of the rules.

import { fold, foldWords } from "../core/fold.js";
import { damaged, isListOf, isText, parseObject } from "../core/validation.js";

const NO_RULES = { blocked: [], innocent: [], names: [] };

/**
 * @param {Uint8Array | undefined} file a pack's blocked.json
 * @returns {(name: string) => boolean}
 */
export function createOffenceCheck(file) {
  const { blocked, innocent, names = [] } = file ? parseObject(file, "blocked.json") : NO_RULES;
  if (![blocked, innocent, names].every((list) => isListOf(list, isText))) {
    damaged("blocked.json", "it does not hold lists of words");
  }
  const isOffensive = createFinder(blocked, innocent);
  const offensiveNames = new Set(names);

  return (name) => {
    // In a rule, a space is the edge of a word. The key finds what a hyphen would hide.
    const words = foldWords(name).trim();
    const key = words.replaceAll(" ", "");
    return (
      offensiveNames.has(key) ||
      isOffensive(` ${words} `) ||
      (key !== words && isOffensive(` ${key} `))
    );
  };
}

/**
 * A test for whether a name has any of `words` in it, whatever the case, accents and hyphens.
 * @param {string[]} words
 * @returns {(name: string) => boolean}
 */
export function blockWords(words) {
  const hasWord = createFinder(words.map(fold), []);
  return (name) => hasWord(fold(name));
}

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
