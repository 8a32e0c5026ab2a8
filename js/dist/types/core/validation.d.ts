/** @param {unknown} value */
export declare const isText: (value: unknown) => value is string;
/** @type {(value: any, least: number, most?: number) => boolean} */
export declare const isBetween: (value: any, least: number, most?: number) => boolean;
/** @param {any} value */
export declare const isCount: (value: any) => boolean;
/** @type {(list: any, test: (item: any, index: number) => unknown, length?: number) => boolean} */
export declare const isListOf: (list: any, test: (item: any, index: number) => unknown, length?: number) => boolean;
/** @param {unknown} point */
export declare const isPoint: (point: unknown) => boolean;
/**
 * Whatever goes wrong in `parse` is the file's fault: a check below, or a stumble over what it holds.
 * @template T
 * @param {string} file
 * @param {() => T} parse
 */
export declare function parsing<T>(file: string, parse: () => T): T;
/** @type {(holds: unknown, problem: string) => void} */
export declare function ensure(holds: unknown, problem: string): void;
/** @param {Record<string, unknown>} verdicts for each field, whether it is as it should be */
export declare function checkFields(verdicts: Record<string, unknown>): void;
/**
 * @param {Uint8Array | string} json
 * @returns {Record<string, any>}
 */
export declare const parseObject: (json: Uint8Array | string) => Record<string, any>;
/**
 * @param {Record<string, unknown>} described a manifest, a model's config or a saved model
 * @param {string} file
 * @param {number} latest every format up to this one is read
 */
export declare function checkFormat({ format }: Record<string, unknown>, file: string, latest?: number): void;
/** @param {any} settings */
export declare const isProofreading: (settings: any) => boolean;
