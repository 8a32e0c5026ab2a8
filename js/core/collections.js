const MOST_ANSWERS = 999;

/**
 * A function that remembers its answers, until there are too many.
 * @template K, V
 * @param {(key: K) => V} make
 * @returns {(key: K) => V}
 */
export function memoize(make) {
  const made = new Map();
  return (key) => {
    if (made.size > MOST_ANSWERS) made.clear();
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
}

/**
 * A function that remembers its last answer, which costs next to nothing.
 * @template V
 * @param {(key: string) => V} make
 * @returns {(key: string) => V}
 */
export function memoizeLast(make) {
  /** @type {[string, V] | undefined} */
  let last;
  return (key) => {
    if (!last || last[0] !== key) last = [key, make(key)];
    return last[1];
  };
}

/**
 * Map.groupBy, which Node 20 lacks.
 * @template T, K
 * @param {T[]} items
 * @param {(item: T) => K} keyOf
 * @returns {Map<K, T[]>}
 */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
