// What every view does: choose a language, and once it is up, fetch the font and prepare for
// offline.

import "./address.js";
import "./menus.js";
import "./regions.js";
import { pause } from "./dom.js";
import { keepForOffline } from "./offline.js";
import { followsBrowser, root } from "./page-data.js";
import { lasting } from "./storage.js";

const languages = [...document.querySelectorAll("a")].filter((link) => link.hreflang);
for (const link of languages) {
  link.addEventListener("click", () => lasting.store("language", link.hreflang));
}

// Only a visitor who comes to the front door is sent on to their language. Any other link is kept.
if (location.href === root && !document.referrer.startsWith(root)) {
  const spoken = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const [wanted] = [lasting.recall("language"), ...(followsBrowser ? spoken : [])].flatMap(
    (tag) => languages.find((link) => link.hreflang === tag) ?? [],
  );
  if (wanted && wanted.hreflang !== document.documentElement.lang) location.replace(wanted.href);
}

/** In steps, because setting all signs and headings anew at once would stall a phone. */
async function useFont() {
  await document.fonts.load('600 1rem "Barlow Semi Condensed"');
  for (const part of [".stage", ".signs", ":root"]) {
    document.querySelector(part)?.classList.add("typeset");
    await pause();
  }
}

/** Call when the view shows what the visitor came for, so that nothing competes with that. */
export async function settle() {
  const { classList } = document.documentElement;
  if (classList.contains("settled")) return;
  classList.add("settled");
  useFont().catch(() => {}); // the system's font does the job too
  try {
    await keepForOffline();
  } catch {
    // Browsers that block storage block service workers too. The site works online without one.
  }
}
