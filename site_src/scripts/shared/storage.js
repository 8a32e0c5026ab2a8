// What a visitor keeps. Where storage is blocked or full, it lasts as long as the page does.

import { root } from "./page-data.js";

const FORMAT = 1;
// Sites on one host share their storage, so each keeps to keys of its own.
const PREFIX = `nonesuch:${new URL(root).pathname}:`;

/** @param {() => Storage} storage even asking for it may throw */
function shelf(storage) {
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();

  /** @template Result @param {() => Result} use */
  function attempt(use) {
    try {
      return use();
    } catch {}
  }

  return {
    /** @param {string} key @returns {any} what was stored, unchecked */
    recall: (key) =>
      unsaved.has(key)
        ? unsaved.get(key)
        : attempt(() => JSON.parse(storage().getItem(PREFIX + key) ?? "{}").value),

    /**
     * @param {string} key
     * @param {unknown} value
     * @returns {boolean} whether it outlasts the page
     */
    store(key, value) {
      unsaved.set(key, value);
      attempt(() => {
        storage().setItem(PREFIX + key, JSON.stringify({ format: FORMAT, value }));
        unsaved.delete(key);
      });
      return !unsaved.has(key);
    },

    keys() {
      const ours = attempt(() => Object.keys(storage()).filter((key) => key.startsWith(PREFIX)));
      return [
        ...new Set([...(ours ?? []).map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]),
      ];
    },
  };
}

export const lasting = shelf(() => localStorage);
export const inTab = shelf(() => sessionStorage);

/**
 * Another tab has stored something, or this page is back from the history.
 * @param {() => void} listener
 */
export function onChangeElsewhere(listener) {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
