// Asks the service worker to keep this page's pack.

import { pack, root } from "./page-data.js";

export async function keepForOffline() {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = () =>
    serviceWorker.ready.then(() => document.documentElement.classList.add("works-offline"));
  const workers = await serviceWorker.register(new URL("sw.js", root));
  const filesInUse = [import.meta.url, ...pack.files.map(([name]) => pack.url + name)];
  // Only the newest knows this version's files, and a browser may be slow to put it in charge.
  const keepPack = () =>
    (workers.installing ?? workers.waiting ?? workers.active)?.postMessage({
      pack: pack.name.split("/")[0], // the cultures share their pages
      filesInUse,
    });
  workers.onupdatefound = keepPack;
  keepPack();
}
