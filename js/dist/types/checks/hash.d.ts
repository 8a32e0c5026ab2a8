/** @param {string} text */
export declare const utf8: (text: string) => Uint8Array<ArrayBuffer>;
/**
 * The 32-bit FNV-1a hash.
 * @param {Uint8Array} bytes
 */
export declare function fnv1a(bytes: Uint8Array): number;
/** The last is remembered, for two lists are asked about each name. */
export declare const hashOf: (key: string) => number;
