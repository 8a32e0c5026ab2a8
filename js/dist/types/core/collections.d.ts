/**
 * A function that remembers its answers, and forgets them all when it has `most`.
 * @template K, V
 * @param {(key: K) => V} make
 * @returns {(key: K) => V}
 */
export declare function memoize<K, V>(make: (key: K) => V, most?: number): (key: K) => V;
/**
 * Map.groupBy, which Node 20 lacks.
 * @template T, K
 * @param {T[]} items
 * @param {(item: T) => K} keyOf
 * @returns {Map<K, T[]>}
 */
export declare function groupBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]>;
