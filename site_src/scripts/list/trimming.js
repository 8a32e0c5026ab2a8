// Taking off what a list has put around its names: numbers, marks, notes and counts.

const BULLET = /^ *(?:>|[-*+•·–—](?= )|[•·]|\[[ xX]\]|\d{1,5}[.)](?= )) */;
const STRESSED = /^(\*\*|__|[*_`])(?!\1)(.+?):?\1(?:$|[ :,(–—-].*)/;
const LINK = /^\[([^\]]+)\]\(.*/;

// One name may begin with a number or end in brackets, as "29 Palms" and "Halle (Saale)" do. So
// these come off only where most of the list has them.
const NUMBER = /^ *(?:[([#]?\d{1,5}(?:[.):\]] *| +)(?:[-–—] +)?|\d{1,5}[-–])(?=[^\d\s,;|])/;
const COUNT = /(?<=\S)(?: *[:=]| +[-–—])? +\(?\d[\d.,]*(?: \d{3})* ?[%×x]?\)? *$/;
const NOTE = /(?<=\S)(?: +[-–—=] +|—|: +| +(?=\(.*\) *$))\S.*$/;
const MOST = 0.6;
const FEWEST_FOR_A_HABIT = 3;
const LONGEST_LINE = 1000; // a longer one is no single name, and slow to search

/** @param {string} text */
const unmarked = (text) =>
  text.replace(BULLET, "").replace(BULLET, "").replace(STRESSED, "$2").replace(LINK, "$1");

/**
 * @param {string[]} texts
 * @param {(text: string) => string} trim
 */
const each = (texts, trim) => texts.map((text) => (text.length > LONGEST_LINE ? text : trim(text)));

/** @param {string[]} texts @param {RegExp} habit */
function without(texts, habit) {
  const after = each(texts, (text) => text.replace(habit, ""));
  const changed = after.filter((text, row) => text !== texts[row]).length;
  return changed >= Math.max(FEWEST_FOR_A_HABIT, MOST * texts.length) ? after : texts;
}

/** @param {string[]} texts the cells of one column */
export const trimmed = (texts) =>
  without(without(each(without(texts, NUMBER), unmarked), COUNT), NOTE);
