// Keeps the site working when the network does not. The build puts `SITE` above this line: the
// paths of the code (`shell`), of the pages and files to keep for each pack (`offline`), of
// the `cultures`' folders, and of the `rest`.

const PATIENCE = 2000; // milliseconds that a page may take, if there is a stored one
const { scope } = self.registration;
// The origin may be shared with other sites, so the cache is named after this one.
const CACHE = `nonesuch:${scope}`;
const absolute = (path) => new URL(path, scope).href;
const CURRENT = new Set(
  [SITE.shell, SITE.rest, ...Object.values(SITE.offline)].flat().map(absolute),
);
const isCurrent = (url) =>
  CURRENT.has(url) || SITE.cultures.some((folder) => url.startsWith(absolute(folder)));
// Of any version: an open tab may be older or newer than this worker.
const isHashed = (url) =>
  ["code/", "packs/", "learner/"].some((folder) => url.startsWith(absolute(folder)));
const isPage = (url) => url.endsWith(".html");

const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
const storedUrls = async () => (await (await caches.open(CACHE)).keys()).map(({ url }) => url);

async function download(urls) {
  const requests = urls.map((url) => new Request(url, isPage(url) ? { cache: "no-cache" } : {}));
  await (await caches.open(CACHE)).addAll(requests);
}

async function keep(paths) {
  const have = new Set(await storedUrls());
  await download([...new Set(paths.map(absolute))].filter((url) => !have.has(url)));
}

/** Pages keep their address from one version to the next, so the stored ones are fetched again. */
async function install() {
  await keep(SITE.shell);
  await download((await storedUrls()).filter((url) => isPage(url) && CURRENT.has(url)));
  await self.skipWaiting();
}

/** Not while a tab may still be running one of them. */
async function dropEarlierVersions(filesInUse) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  if (!isAlone || !filesInUse.every(isCurrent)) return;
  const cache = await caches.open(CACHE);
  for (const url of await storedUrls()) {
    if (!isCurrent(url)) await cache.delete(url, { ignoreVary: true });
  }
}

/** A page comes from the network if it can, because it says which code and weights are current. */
async function page(request, url) {
  const fresh = fetch(request).then(async (response) => {
    await response.clone().arrayBuffer(); // a host can hang halfway, too
    return response;
  });
  const copy = await stored(url);
  if (!copy)
    return fresh.catch(async () => (await stored(absolute("404.html"))) ?? Response.error());
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  const response = await Promise.race([fresh, late]).catch(() => copy);
  return response.status >= 400 && response.status !== 404 ? copy : response;
}

/** Any other file's path holds a hash of its content, so a stored copy is never stale. */
async function file(event, url) {
  const copy = await stored(url);
  if (copy) return copy;
  const response = await fetch(event.request);
  // A hotel's login page is "200 OK" too.
  if (response.ok && !response.headers.get("Content-Type")?.includes("html")) {
    const spare = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(url, spare)));
  }
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page says what it runs on, and hears back when its pack works offline. Of the cultures,
// only the one in use is kept.
self.addEventListener("message", (event) => {
  const { pack, filesInUse } = event.data;
  if (!Object.hasOwn(SITE.offline, pack)) return;
  event.waitUntil(
    keep([...SITE.offline[pack], ...filesInUse.filter(isCurrent)])
      .then(() => dropEarlierVersions(filesInUse))
      .then(() => event.source.postMessage("offline")),
  );
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
  if (event.request.method !== "GET" || !(CURRENT.has(url) || isHashed(url))) return;
  event.respondWith(isPage(url) ? page(event.request, url) : file(event, url));
});
