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
 * @param {string} file
 * @param {string} problem
 * @returns {never}
 */
export declare function damaged(file: string, problem: string): never;
/**
 * Whatever else a stranger's file makes `parse` stumble over is that file's fault, too.
 * @template T
 * @param {string} file
 * @param {() => T} parse
 */
export declare function parsing<T>(file: string, parse: () => T): T;
/**
 * An error page sent in place of a file is the commonest kind of damage, so it is named.
 * @param {Uint8Array} bytes
 * @param {string} file
 */
export declare function refuseHtml(bytes: Uint8Array, file: string): void;
/**
 * @param {Uint8Array | string} json
 * @param {string} file
 * @returns {Record<string, any>}
 */
export declare const parseObject: (json: Uint8Array | string, file: string) => Record<string, any>;
/**
 * @param {Record<string, unknown>} verdicts for each field, whether it is as it should be
 * @param {string} file
 */
export declare function checkFields(verdicts: Record<string, unknown>, file: string): void;
/**
 * @param {Record<string, unknown>} described a manifest, a model's config or a saved model
 * @param {string} file
 * @param {number} latest every format up to this one is read
 */
export declare function checkFormat({ format }: Record<string, unknown>, file: string, latest?: number): void;
/** @param {any} settings */
export declare const isProofreading: (settings: any) => boolean;
