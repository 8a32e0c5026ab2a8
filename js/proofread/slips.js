// Slips that no reader would pass, unless the real names have the very same.

const SCRIPTS = [/\p{sc=Latn}/u, /\p{sc=Cyrl}/u, /\p{sc=Grek}/u, /[\u2e80-\u{3ffff}]/u];

/** @param {string} letter Most other scripts have a block of 128 code points to themselves. */
const scriptOf = (letter) =>
  SCRIPTS.find((script) => script.test(letter)) ?? Number(letter.codePointAt(0)) >> 7;

/** @type {[slip: string, pattern: RegExp][]} A name stands between two "\n", its marks. */
const SUSPECTS = [
  ["smallLetter", /^\n\p{Ll}/gu],
  ["smallLetter", /(?<=^\n\p{Lu}.*)[ -]\p{Ll}[^ \n-]*[ \n-]/gu],
  ["innerCapital", /\p{L}\p{Lu}/gu],
  ["tripleLetter", /(.)\1\1/giu],
  ["doubledWord", /(?<=[ \n-])([^ \n-]+)[ -]\1(?=[ \n-])/giu],
  ["doubledWord", /(?<=[ \n-])([^ \n-]{4,})[ -].*[ -]\1(?=[ \n-])/giu],
];

/**
 * @param {string} name
 * @param {(text: string) => number} count how often the real names have some text
 * @param {string[]} given what the caller asked for, which is never held against a name
 * @returns {string | undefined} the first slip
 */
export function findSlip(name, count, given) {
  const marked = `\n${name}\n`;
  /** @param {string} text */
  const isOdd = (text) => !count(text) && !given.some((part) => part.includes(bare(text)));

  for (const [slip, pattern] of SUSPECTS) {
    if (marked.match(pattern)?.some(isOdd)) return slip;
  }
  const last = name.split(/[ -]/).at(-1);
  if (last !== name) {
    const goesOn = count(` ${last} `) + count(`\n${last} `) + count(`-${last}-`);
    if (goesOn > 3 && isOdd(` ${last}\n`) && !count(`-${last}\n`)) return "unfinished";
  }
  if (/[^ -ɏ]/.test(name)) {
    for (const [, one, other] of name.matchAll(/(\p{L})\p{M}*(?=(\p{L}))/gu)) {
      if (scriptOf(one) !== scriptOf(other) && isOdd(one + other)) return "mixedScripts";
    }
  }
}

/** @param {string} text */
const bare = (text) => text.replace(/^[ \n-]|[ \n-]$/g, "");
