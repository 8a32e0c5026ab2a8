// From the options that constrain a name to the shapes of name that search.js draws.

import { fail } from "../core/errors.js";
import { LONGEST_NAME } from "../core/fold.js";
import { isBetween } from "../core/validation.js";

/** @import { NameOptions } from "./options.js" */
/** @import { Shape } from "./search.js" */
/** @typedef {ReturnType<typeof import("./spelling.js").createSpeller>} Speller */

const ROOM_TO_INVENT = 4; // letters beside a constraint that is as long as the longest real name

/**
 * @param {NameOptions} options
 * @param {Speller} spell
 * @param {number[]} lengths of the shortest and the longest real name
 * @returns {Shape}
 */
export function readShape(options, spell, [shortest, longest]) {
  const startsWith = spell(options.startsWith ?? "", "startsWith");
  const contains = spell(options.contains ?? "", "contains", false);
  const endsWith = spell(options.endsWith ?? "", "endsWith", false);
  const needs = {
    minLength: options.minLength ?? 0,
    startsWith: startsWith.letters.length,
    contains: contains.letters.length,
    endsWith: endsWith.letters.length,
  };
  const given = needs.startsWith + needs.contains + needs.endsWith;
  const usual = Math.max(longest, given && given + ROOM_TO_INVENT);
  const maxLength = Math.min(options.maxLength ?? usual, LONGEST_NAME);
  for (const [option, length] of Object.entries(needs)) {
    if (length > maxLength) {
      fail("option", `${option} needs ${length} letters, but maxLength is ${maxLength}.`, {
        option,
        other: "maxLength",
      });
    }
  }
  const minLength = Math.max(1, options.minLength ?? Math.min(shortest, maxLength));
  return { startsWith, contains, endsWith, minLength, maxLength };
}

/**
 * What the search cannot steer by, or what writing a name in ASCII may undo: ß is two letters there.
 * @param {string} name as it is returned
 * @param {NameOptions} options
 */
export function fits(name, { maxWords, ascii, minLength, maxLength }) {
  const isPlain =
    !/[^ -~]/.test(name) && isBetween(name.length, minLength ?? 0, maxLength ?? LONGEST_NAME);
  return (isPlain || !ascii) && (!maxWords || name.split(/[ -]/).length <= maxWords);
}

/**
 * Relatives of a name keep its beginning or its end. It is cut near the middle, and most often
 * where the next letter came as a surprise, for that is where a new part starts: Rosen|heim.
 * A lexicon knows better where that is, and may keep more or less of the name.
 * @param {Shape} shape
 * @param {import("./search.js").Spelled} name
 * @param {number[]} chances of its letters and its end mark
 * @param {import("../proofread/lexicon.js").Lexicon} [lexicon]
 * @returns {{ shape: Shape, weight: number }[]}
 */
export function relativeShapes(shape, { text, letters }, chances, lexicon) {
  /** @type {(from: number, to?: number) => import("./search.js").Spelled} */
  const part = (from, to) => ({
    text: [...text].slice(from, to).join(""),
    letters: letters.slice(from, to),
  });
  /** @type {(cut: number, kept: number, keepsEnd: boolean) => number} */
  function weigh(cut, kept, keepsEnd) {
    if (!lexicon) return 1.05 - Math.sqrt(chances[cut]);
    // A piece of a phrase fits nowhere else, and a short beginning fits anywhere.
    const isPiece = keepsEnd
      ? /[ -]/.test(part(cut - 1).text)
      : /^[^ ]{6,} | .* /.test(part(0, cut).text);
    return isPiece
      ? 1e-9
      : kept * lexicon.joins(letters, cut, keepsEnd) + (keepsEnd ? 1e-9 : 0.3 / kept);
  }
  const room = shape.maxLength - 1;
  const least = Math.min(Math.ceil(letters.length / (lexicon ? 4 : 3)), room);
  const most = Math.min(Math.max(least, letters.length * (lexicon ? 0.75 : 0.6)), room);
  const relatives = [];
  for (let kept = least; kept <= most; kept++) {
    const cut = letters.length - kept;
    if (!shape.startsWith.text) {
      relatives.push({
        shape: { ...shape, startsWith: part(0, kept) },
        weight: weigh(kept, kept, false),
      });
    }
    if (!shape.endsWith.text) {
      relatives.push({ shape: { ...shape, endsWith: part(cut) }, weight: weigh(cut, kept, true) });
    }
  }
  if (!relatives.length) {
    fail("option", "like cannot go with both startsWith and endsWith.", {
      option: "like",
      other: "endsWith",
    });
  }
  return relatives;
}
