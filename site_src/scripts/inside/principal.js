// Principal component analysis: the flat view of some vectors that keeps most of their spread.

const ROUNDS = 100;

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

/**
 * Power iteration: pull a direction towards the vectors, again and again, until it lies along them.
 * @param {number[][]} vectors centred on zero
 */
function widestDirection(vectors) {
  let direction = vectors[0].map((_, index) => Math.sin(index + 1));
  for (let round = 0; round < ROUNDS; round++) {
    const along = vectors.map((vector) => dot(vector, direction));
    const pulled = direction.map((_, index) =>
      dot(
        along,
        vectors.map((vector) => vector[index]),
      ),
    );
    const length = Math.hypot(...pulled) || 1;
    direction = pulled.map((value) => value / length);
  }
  return direction;
}

/**
 * @param {number[][]} vectors
 * @returns {{ points: number[][], kept: number }} `kept` is the share of the variance
 */
export function flatten(vectors) {
  const mean = vectors[0].map(
    (_, index) => vectors.reduce((sum, vector) => sum + vector[index], 0) / vectors.length,
  );
  let rest = vectors.map((vector) => vector.map((value, index) => value - mean[index]));
  const variance = () => rest.reduce((sum, vector) => sum + dot(vector, vector), 0);
  const total = variance();

  /** @type {number[][]} */
  const points = vectors.map(() => []);
  for (let axis = 0; axis < 2; axis++) {
    const direction = widestDirection(rest);
    rest = rest.map((vector, row) => {
      const along = dot(vector, direction);
      points[row].push(along);
      return vector.map((value, index) => value - along * direction[index]);
    });
  }
  return { points, kept: total ? 1 - variance() / total : 1 };
}
