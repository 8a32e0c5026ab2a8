/**
 * @typedef {"option" | "region" | "letter" | "off-map" | "exhausted" | "download" | "damaged" |
 *   "version" | (string & {})} ErrorCode
 */

/**
 * @typedef {object} Details each kind of error has some of these
 * @property {string} [option] the option at fault
 * @property {string} [other] the option that it clashes with
 * @property {string} [letter] the letter that the model does not know
 * @property {string[]} [nearest] the regions that may have been meant
 * @property {string[]} [names] those found before a request was exhausted
 */

/** @type {new (message: string) => Error & Details & { code: ErrorCode }} */
const DetailedError = /** @type {any} */ (Error);

/** Something that the caller can put right. The message is for people, `code` for programs. */
export class NonesuchError extends DetailedError {
  name = "NonesuchError";
}

/**
 * @param {ErrorCode} code
 * @param {string} message
 * @param {object} [details] become properties of the error
 * @returns {never}
 */
export function fail(code, message, details) {
  throw Object.assign(new NonesuchError(message), { code }, details);
}

/**
 * A value as it would be typed, cut short for a message.
 * @param {unknown} value
 */
export function quote(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
  return Object(value) === value ? `this ${typeof value}` : String(value);
}
