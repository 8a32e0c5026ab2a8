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
