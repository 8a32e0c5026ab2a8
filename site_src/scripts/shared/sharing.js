// Taking things away from the page: the clipboard, the share sheet and files.

import { find, make } from "./dom.js";
import { t } from "./page-data.js";

let toastTimer = 0;

/** @param {string} text */
export function toast(text, seconds = 2.5) {
  const element = find("#toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => element.replaceChildren(), seconds * 1000);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("copied"));
  } catch {
    prompt(t("copy_by_hand"), text);
  }
}

/** Through the share sheet on a phone, and the clipboard elsewhere. @param {string} text */
export async function share(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  try {
    await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(text);
  }
}

/**
 * @param {string} fileName
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(fileName, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
