export type Rule = [test: (value: any) => unknown, expected: string];
/** @typedef {[test: (value: any) => unknown, expected: string]} Rule */
/** @type {(least: number, most: number) => Rule} */
export declare const between: (least: number, most: number) => Rule;
/** @type {(least: number, most: number) => Rule} */
export declare const whole: (least: number, most: number) => Rule;
/** @type {(choices: string[]) => Rule} */
export declare const oneOf: (choices: string[]) => Rule;
/** @type {Rule} */
export declare const TEXT: Rule;
/** @type {Rule} */
export declare const FUNCTION: Rule;
/** @param {unknown} value */
export declare const isRecord: (value: unknown) => boolean;
/** @type {Rule} */
export declare const BOOLEAN: Rule;
/** @type {Record<string, Rule>} */
export declare const TRANSFER: Record<string, Rule>;
/**
 * @param {string} option
 * @param {unknown} value
 * @param {Rule} rule
 */
export declare function checkOption(option: string, value: unknown, [test, expected]: Rule): void;
/**
 * An option that is null or undefined counts as not given.
 * @param {Record<string, unknown>} options
 * @param {Record<string, Rule>} rules
 */
export declare function checkOptions(options: Record<string, unknown>, rules: Record<string, Rule>): void;
