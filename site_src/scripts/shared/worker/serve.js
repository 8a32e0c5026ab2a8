// The worker's end of shared/engine.js. The first message brings files, and each later one a call.

import { headStart } from "./packs.js";

/** @param {import("../engine-types.js").Api} functions */
export function serve(functions) {
  /** @param {MessageEvent} event */
  async function answer({ data: { id, name, values } }) {
    try {
      const result = await functions[name](...values);
      self.postMessage({ id, result }, { transfer: result instanceof ImageBitmap ? [result] : [] });
    } catch (error) {
      const { message, code, option, other, letter, names } = /** @type {any} */ (error);
      self.postMessage({ id, failure: { message, code, option, other, letter, names } });
    }
  }

  self.onmessage = ({ data: { files, url } }) => {
    for (const [address, bytes] of files) headStart.set(address, bytes);
    // If this fails, so does the first call, which says why.
    Promise.resolve(functions.prepare?.(url)).catch(() => {});
    self.onmessage = answer;
  };
}
