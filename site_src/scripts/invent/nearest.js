import { editDistance } from "../../../js/inspect.js";

/**
 * The row whose key is fewest edits from `key`, other than the key itself; −1 if there is none.
 * @param {string[]} keys
 * @param {string} key
 */
export function nearestKey(keys, key) {
  // Each letter that only one of two keys has costs an edit, which rules most out unmeasured.
  const inKey = new Uint8Array(0x10000); // by UTF-16 unit, which is quicker than by letter
  for (let at = 0; at < key.length; at++) inKey[key.charCodeAt(at)] = 1;
  const size = [...key].length;
  let [nearest, fewest] = [-1, Infinity];
  keys.forEach((other, row) => {
    let [length, shared] = [0, 0];
    for (let at = 0; at < other.length; at++) {
      const unit = other.charCodeAt(at);
      if (unit >= 0xdc00 && unit <= 0xdfff) continue; // the second half of a letter
      length++;
      shared += inKey[unit];
    }
    if (Math.max(length, size) - shared >= fewest || other === key) return;
    const edits = editDistance(key, other, fewest);
    if (edits < fewest) [nearest, fewest] = [row, edits];
  });
  return nearest;
}
