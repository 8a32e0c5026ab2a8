// What a page calls a region.

import { language, pack } from "./page-data.js";

const SAMPLE = 8;
const labels = new Map(pack.labels);

/** @param {string} locale */
function countryNames(locale) {
  const names = new Intl.DisplayNames(locale, { type: "region", fallback: "none" });
  return (/** @type {string} */ code) => (/^[A-Z]{2}$/.test(code) ? names.of(code) : undefined);
}

/** A code alone proves nothing: BY is Bayern as well as Belarus. */
function areCountries() {
  const codes = pack.codes.slice(0, SAMPLE);
  if (!codes.some(Boolean)) return false;
  const inEnglish = countryNames("en");
  return codes.filter((code, at) => inEnglish(code) === pack.regions[at]).length > codes.length / 2;
}

/** @param {string} region */
export const regionLabel = (region) => labels.get(region) ?? region;

if (areCountries()) {
  const translated = countryNames(language);
  for (const [at, region] of pack.regions.entries()) {
    if (!labels.has(region)) labels.set(region, translated(pack.codes[at]) ?? region);
  }
  for (const element of document.querySelectorAll("[data-region]")) {
    element.textContent = regionLabel(element.getAttribute("data-region") ?? "");
  }
  const { compare } = new Intl.Collator(language);
  for (const select of document.querySelectorAll("select")) {
    const countries = [...select.options].filter((option) => option.dataset.region);
    select.append(...countries.sort((a, b) => compare(a.text, b.text)));
  }
}
