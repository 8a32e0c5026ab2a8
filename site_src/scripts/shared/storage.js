// What a visitor keeps. Where storage is blocked or full, it lasts as long as the page does.

import { root } from "./page-data.js";

const FORMAT = 1;
// Sites on one host share their storage, so each keeps to keys of its own.
const PREFIX = `nonesuch:${new URL(root).pathname}:`;
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {unknown} what was stored, unchecked
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}").value;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function store(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ format: FORMAT, value }));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
