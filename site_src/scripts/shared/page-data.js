// What the build tells a page: its pack, and its words.

/** @type {import("./page-types.js").PageData} */
const data = JSON.parse(document.getElementById("page-data")?.textContent ?? "");

/** A worker resolves addresses against its own, so it is given whole ones. @param {string} path */
export const absolute = (path) => new URL(path, location.href).href;

export const { language, followsBrowser } = data;
export const root = absolute(data.root);
export const codeUrl = absolute(data.code);
export const learnerUrl = absolute(data.learner || data.root);
export const { packs } = data;
const asked = `?culture=${new URLSearchParams(location.search).get("culture")}`;
const chosen = packs.find(({ query }) => query === asked) ?? packs[0];
export const pack = { ...chosen, url: absolute(chosen.url) };

/** @param {string} name */
export const workerUrl = (name) => `${codeUrl}${data.scripts}${name}.js`;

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
