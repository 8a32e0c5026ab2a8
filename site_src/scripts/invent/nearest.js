import { editDistance } from "../../../js/inspect.js";

/**
 * The row whose key is fewest edits from `key`, other than the key itself; −1 if there is none.
 * @param {string[]} keys
 * @param {string} key
 */
export function nearestKey(keys, key) {
  // Each letter that only one of two keys has costs an edit, which rules most out unmeasured.
  const letters = new Set(key);
  const size = [...key].length;
  let [nearest, fewest] = [-1, Infinity];
  keys.forEach((other, row) => {
    let [length, shared] = [0, 0];
    for (const letter of other) {
      length++;
      if (letters.has(letter)) shared++;
    }
    if (Math.max(length, size) - shared >= fewest || other === key) return;
    const edits = editDistance(key, other);
    if (edits < fewest) [nearest, fewest] = [row, edits];
  });
  return nearest;
}
