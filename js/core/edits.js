import { times } from "./math.js";

/**
 * How many insertions, deletions and changes of a letter turn one text into the other.
 * @param {string} from
 * @param {string} to
 * @param {number} most a greater distance is not worked out exactly
 */
export function editDistance(from, to, most = Infinity) {
  const letters = [...to];
  const row = times(letters.length + 1, (i) => i); // the last of Levenshtein's table
  for (const letter of from) {
    let diagonal = row[0]++;
    let least = row[0];
    for (let i = 0; i < letters.length; i++) {
      const changed = diagonal + Number(letter !== letters[i]);
      diagonal = row[i + 1];
      row[i + 1] = Math.min(changed, diagonal + 1, row[i] + 1);
      least = Math.min(least, row[i + 1]);
    }
    if (least > most) return least;
  }
  return row[letters.length];
}
