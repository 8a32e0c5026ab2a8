// Turns the page that all cultures share into that of the one in the address, and works its picker.

import { find } from "./dom.js";
import { readLink, text, writeLink } from "./link.js";
import { pack, packs, root } from "./page-data.js";
import { inTab } from "./storage.js";

// What a visitor has asked of one culture and will want of the next. Letters may not carry over.
const CARRIED = { kind: text(), maxWords: text(), ascii: text() };

for (const template of document.querySelectorAll("template")) {
  if (template.dataset.of === pack.name) template.replaceWith(template.content);
  else if (template.dataset.of) template.remove();
}
document.body.className = `sign-${pack.kinds[0]?.sign ?? "white"}`;

for (const element of /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll("[data-state^='cultures/']")
)) {
  element.dataset.state = element.dataset.state?.replace("cultures", pack.name);
  if (element instanceof HTMLAnchorElement) element.search = pack.query;
}

const picker = document.querySelector("#culture");
if (picker instanceof HTMLSelectElement) {
  document.title = `${pack.title} · ${document.title}`;
  const asked = new URLSearchParams(location.search).get("culture");
  find("#no-culture").hidden = !asked || pack.name === `cultures/${asked}`;
  // The front door stays bare, so that site.js can send a visitor on to their language.
  if (location.href !== root) history.replaceState(null, "", pack.query + location.hash);

  const showCurrent = () => Object.assign(picker, { value: pack.query });
  showCurrent();
  addEventListener("pageshow", showCurrent); // Back may bring the page as it was left
  let byKeys = false;
  for (const type of ["keydown", "pointerdown"]) {
    picker.addEventListener(type, () => {
      byKeys = type === "keydown";
    });
  }
  picker.addEventListener("input", (event) => event.stopPropagation());
  picker.addEventListener("change", () => {
    const carried = readLink(CARRIED, location.hash);
    const next = packs.find(({ query }) => query === picker.value);
    if (!next?.kinds.some(({ name }) => name === carried.kind)) carried.kind = "";
    inTab.store("picking", byKeys);
    location.assign(picker.value + writeLink(CARRIED, carried));
  });
  // Arrow keys go on from one culture to the next, though each is a new page.
  if (inTab.recall("picking")) picker.focus({ preventScroll: true });
  inTab.store("picking", false);
}
