import { fold, LONGEST_NAME } from "./fold.js";

/**
 * How many insertions, deletions and changes of a letter turn one text into the other.
 * @param {string} from
 * @param {string} to
 */
export function editDistance(from, to) {
  const letters = [...to];
  let above = [0, ...letters.map((_, i) => i + 1)];
  for (const letter of from) {
    const row = [above[0] + 1];
    for (const [i, other] of letters.entries()) {
      row.push(Math.min(above[i] + Number(letter !== other), above[i + 1] + 1, row[i] + 1));
    }
    above = row;
  }
  return above[letters.length];
}

/**
 * The choices that a mistyped word most likely meant, best first.
 * @param {string} typed
 * @param {string[]} choices
 */
export function nearest(typed, choices) {
  const key = fold(typed.slice(0, LONGEST_NAME));
  return choices
    .map((choice) => {
      const other = fold(choice.slice(0, LONGEST_NAME));
      // Measured beyond the difference in length, so that "Rheinland" finds "Rheinland-Pfalz".
      return {
        choice,
        distance: editDistance(key, other) - 0.7 * Math.abs(other.length - key.length),
      };
    })
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 3)
    .map(({ choice }) => choice);
}
