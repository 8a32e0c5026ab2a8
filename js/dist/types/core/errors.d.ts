/**
 * @typedef {"option" | "region" | "letter" | "off-map" | "exhausted" | "download" | "damaged" |
 *   "version" | (string & {})} ErrorCode
 */
export type ErrorCode = "option" | "region" | "letter" | "off-map" | "exhausted" | "download" | "damaged" | "version" | (string & {});
export type Details = {
    /**
     * the option at fault
     */
    option?: string;
    /**
     * the option that it clashes with
     */
    other?: string;
    /**
     * the letter that the model does not know
     */
    letter?: string;
    /**
     * the regions that may have been meant
     */
    nearest?: string[];
    /**
     * those found before a request was exhausted
     */
    names?: string[];
};
/**
 * @typedef {object} Details each kind of error has some of these
 * @property {string} [option] the option at fault
 * @property {string} [other] the option that it clashes with
 * @property {string} [letter] the letter that the model does not know
 * @property {string[]} [nearest] the regions that may have been meant
 * @property {string[]} [names] those found before a request was exhausted
 */
/** @type {new (message: string) => Error & Details & { code: ErrorCode }} */
declare const DetailedError: new (message: string) => Error & Details & {
    code: ErrorCode;
};
/** Something that the caller can put right. The message is for people, `code` for programs. */
export declare class NonesuchError extends DetailedError {
    name: string;
}
/**
 * @param {ErrorCode} code
 * @param {string} message
 * @param {object} [details] become properties of the error
 * @returns {never}
 */
export declare function fail(code: ErrorCode, message: string, details?: object): never;
/**
 * A value as it would be typed, cut short for a message.
 * @param {unknown} value
 */
export declare function quote(value: unknown): string;
export {};
