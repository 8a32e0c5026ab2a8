/**
 * @typedef {"option" | "region" | "letter" | "off-map" | "exhausted" | "download" | "damaged" |
 *   "version" | (string & {})} ErrorCode
 */

/** Something that the caller can put right. The message is for people, `code` for programs. */
export class NonesuchError extends Error {
  name = "NonesuchError";
  /** @type {ErrorCode} */
  code = "";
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
