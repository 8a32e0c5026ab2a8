// What the build tells a page: its pack, and its words.

/**
 * @typedef {object} PackInfo
 * @property {string} name
 * @property {string} title
 * @property {string} url
 * @property {string} language of the names; "" if mixed or unknown
 * @property {string[]} regions
 * @property {[region: string, label: string][]} labels where the two differ
 * @property {string[]} codes of the regions; none on an English page
 * @property {import("./projection.js").Bounds | null} bounds null if there is no map
 * @property {import("./projection.js").Bounds | null} mainland the bounds without far-off islands
 * @property {string[]} models
 * @property {string} defaultModel
 * @property {number} temperature
 * @property {number} accent
 */

/**
 * @typedef {object} WorkerPlan
 * @property {string[]} modules its code, from the code's folder; the entry first
 * @property {string[]} files of the pack, which it is sure to need
 * @property {number} bytes in those files
 */

/**
 * @typedef {object} PageData
 * @property {string} root
 * @property {boolean} followsBrowser whether a visitor arrives in their browser's language
 * @property {string} language of the view's words
 * @property {PackInfo} pack
 * @property {string} learner
 * @property {Record<string, WorkerPlan>} workers
 * @property {Record<string, string>} text
 */

/** @type {PageData} */
const data = JSON.parse(document.getElementById("page-data")?.textContent ?? "");

/** A worker resolves addresses against its own, so it is given whole ones. @param {string} path */
export const absolute = (path) => new URL(path, location.href).href;

export const { language, followsBrowser } = data;
export const root = absolute(data.root);
export const codeUrl = new URL("../../../", import.meta.url).href;
export const learnerUrl = absolute(data.learner || data.root);
export const pack = { ...data.pack, url: absolute(data.pack.url) };

/** @param {string} name @returns {WorkerPlan} */
export function workerPlan(name) {
  const { modules, files, bytes } = data.workers[name];
  return {
    modules: modules.map((module) => codeUrl + module),
    files: files.map((file) => pack.url + file),
    bytes,
  };
}

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(data.text, key);

/**
 * A text in pieces, with its {placeholders} replaced by strings or elements.
 * @template Value
 * @param {string} key
 * @param {Record<string, Value>} values
 */
export function textParts(key, values) {
  return data.text[key].split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export const t = (key, values = {}) => textParts(key, values).join("");

/**
 * Not `toLocaleString`: its first use would be the longest task before the first name.
 * @param {number} value
 * @param {number} decimals
 */
export function number(value, decimals = 0) {
  const [whole, ...fraction] = value.toFixed(decimals).split(".");
  return [whole.replace(/\B(?=(\d{3})+$)/g, t("thousands")), ...fraction].join(t("decimal"));
}

/**
 * @param {number} share from 0 to 1
 * @param {number} decimals
 */
export const percent = (share, decimals = 0) =>
  t("percent", { number: number(100 * share, decimals) });
