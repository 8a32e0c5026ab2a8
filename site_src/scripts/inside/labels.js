// Finding room for labels beside their dots, so that none covers another, or a dot.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box by its middle */

const DOT = 7; // pixels across
const DIRECTIONS = 16;

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/**
 * @param {Box[]} labels each on its dot; the earlier ones have first choice
 * @param {number} width of the picture
 * @param {number} height
 * @returns {(Box | undefined)[]} each at the nearest free place, if there is one
 */
export function placeLabels(labels, width, height) {
  const taken = labels.map(({ x, y }) => ({ x, y, width: DOT, height: DOT }));
  /** @param {Box} box */
  const isFree = (box) =>
    2 * Math.min(box.x, width - box.x) >= box.width &&
    2 * Math.min(box.y, height - box.y) >= box.height &&
    !taken.some((other) => overlap(box, other));

  return labels.map((label) => {
    for (let away = DOT / 2 + 1; away < height / 2; away += 4) {
      for (let turn = 0; turn < DIRECTIONS; turn++) {
        const angle = (2 * Math.PI * turn) / DIRECTIONS;
        const x = label.x + Math.cos(angle) * (label.width / 2 + away);
        const y = label.y + Math.sin(angle) * (label.height / 2 + away);
        const box = { ...label, x, y };
        if (!isFree(box)) continue;
        taken.push(box);
        return box;
      }
    }
    return undefined;
  });
}
