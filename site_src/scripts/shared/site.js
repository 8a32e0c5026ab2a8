// What every view does: choose a language, and once it is up, fetch the font and prepare for
// offline.

import { find } from "./dom.js";
import { language, pack, root } from "./page-data.js";
import { recall, store } from "./storage.js";

const otherLanguage = find(".language", HTMLAnchorElement);
otherLanguage.addEventListener("click", () => {
  store("language", otherLanguage.hreflang);
  otherLanguage.hash = location.hash;
});

// Only a visitor who comes to the front door is sent on to their language. Any other link is kept.
const atFrontDoor = location.href === root && !document.referrer.startsWith(root);
const wanted = recall("language") ?? navigator.language.slice(0, 2);
if (atFrontDoor && wanted !== language && wanted === otherLanguage.hreflang) {
  location.replace(otherLanguage.href);
}

/** Call when the view shows what the visitor came for, so that nothing competes with that. */
export async function settle() {
  const { classList } = document.documentElement;
  classList.add("settled");
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = () => serviceWorker.ready.then(() => classList.add("works-offline"));
    const workers = await serviceWorker.register(new URL("sw.js", root));
    // Only the newest knows this version's files, and a browser may be slow to put it in charge.
    const keepPack = () =>
      (workers.installing ?? workers.waiting ?? workers.active)?.postMessage(pack.name);
    workers.onupdatefound = keepPack;
    keepPack();
  } catch {
    // Browsers that block storage block service workers too. The site works online without one.
  }
}
