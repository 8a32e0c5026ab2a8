/**
 * A function that remembers its answers, until there are too many.
 * @template K, V
 * @param {(key: K) => V} make
 * @returns {(key: K) => V}
 */
export declare function memoize<K, V>(make: (key: K) => V): (key: K) => V;
/**
 * A function that remembers its last answer, which costs next to nothing.
 * @template V
 * @param {(key: string) => V} make
 * @returns {(key: string) => V}
 */
export declare function memoizeLast<V>(make: (key: string) => V): (key: string) => V;
/**
 * Map.groupBy, which Node 20 lacks.
 * @template T, K
 * @param {T[]} items
 * @param {(item: T) => K} keyOf
 * @returns {Map<K, T[]>}
 */
export declare function groupBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]>;
