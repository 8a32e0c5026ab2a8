// When two spellings are one name. The twin of nonesuch/core/folding.py.

import { memoizeLast } from "./collections.js";

export const LONGEST_NAME = 64; // letters

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ı: "i",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ς: "σ",
};

// Only the accents of Latin, Greek and Cyrillic go, along with apostrophes and invisible marks.
// The vowel signs of Bengali or Devanagari and the voicing marks of kana spell a name, and stay.
const SILENT = /[\u02b0-\u036f'`‘’\p{Cf}]/gu;
const BETWEEN_WORDS = /[\p{P}\p{Z}\p{Cc}]+/gu;

/**
 * A name without case or accents, with one space wherever it has spaces or punctuation.
 * Each check folds the same candidate, so the last one is remembered.
 */
export const foldWords = memoizeLast((name) =>
  /^[a-z]*$/i.test(name)
    ? name.toLowerCase()
    : name
        .normalize("NFKD")
        .toLowerCase()
        .replace(SILENT, "")
        .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter)
        .replace(BETWEEN_WORDS, " ")
        .normalize(),
);

/**
 * The key by which names are compared: `Bad Tölz`, `bad-tolz` and `BADTÖLZ` share one.
 * @param {string} name
 */
export const fold = (name) => foldWords(name).replaceAll(" ", "");

/**
 * Łódź → Lodz, Þór → Thor. It folds to the same key. A letter with no plain form stays.
 * @param {string} name
 */
export const inAscii = (name) =>
  name
    .replace(/[ʻʼʾʿ‘’]/g, "'")
    .replace(/[^ -~]/gu, (letter) =>
      foldWords(letter).replace(/./, (first) =>
        letter === letter.toLowerCase() ? first : first.toUpperCase(),
      ),
    );
