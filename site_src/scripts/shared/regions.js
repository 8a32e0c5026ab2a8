// What a page calls a region.

import { language, pack } from "./page-data.js";

const labels = new Map(pack.labels);

/** @param {string} region */
export const regionLabel = (region) => labels.get(region) ?? region;

if (pack.countries.length) {
  const names = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  for (const [region, code] of pack.countries) {
    if (!labels.has(region)) labels.set(region, names.of(code) ?? region);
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
