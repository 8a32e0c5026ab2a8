/**
 * A function that works out its value only once for each key.
 * @template Key, Value
 * @param {(key: Key) => Value} make
 * @returns {(key: Key) => Value}
 */
export declare function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value;
