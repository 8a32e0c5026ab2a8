// The little of the web that the library needs, and that the bare V8 inside Python lacks.

Object.assign(globalThis, {
  URL: class {},
  TextEncoder: class {
    /** @param {string} text */
    encode(text) {
      const bytes = unescape(encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd")));
      return new Uint8Array(bytes.length).map((_, i) => bytes.charCodeAt(i));
    }
  },
  TextDecoder: class {
    constructor(_encoding = "utf-8", { fatal = false } = {}) {
      this.fatal = fatal;
    }
    /** @param {Uint8Array} bytes */
    decode(bytes) {
      const text = asLetters(bytes);
      try {
        return decodeURIComponent(escape(text)).replace(/^\ufeff/, "");
      } catch (error) {
        if (this.fatal) throw error;
        return text;
      }
    }
  },
  /** @param {string} text */
  atob: (text) => asLetters(/** @type {any} */ (Uint8Array).fromBase64(text)),
  /** @param {string} text */
  btoa: (text) => /** @type {any} */ (Uint8Array.from(text, (c) => c.charCodeAt(0))).toBase64(),
});

/** @param {Uint8Array} bytes one letter for each */
function asLetters(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    text += String.fromCharCode.apply(null, /** @type {any} */ (bytes.subarray(at, at + 8192)));
  }
  return text;
}
