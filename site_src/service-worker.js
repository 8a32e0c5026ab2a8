// Keeps the site working offline. The build puts `SITE` above this line: the paths of the pages and
// code (`shell`), of all pack files (`data`), and of those to keep for each pack (`offline`).

const { scope } = self.registration;
// The origin may be shared with other sites, so the cache is named after this one.
const CACHE = `nonesuch:${scope}`;
const absolute = (path) => new URL(path, scope).href;
const CURRENT = new Set([...SITE.shell, ...SITE.data].map(absolute));
// Of any version: a newer page may be in the cache while this worker is still in charge.
const isHashed = (url) =>
  ["code/", "packs/", "learner/"].some((folder) => url.startsWith(absolute(folder)));
const isPage = (url) => url.endsWith(".html");

/** Download what the cache lacks. Pages keep their address across versions, so they always are. */
async function keep(paths) {
  const cache = await caches.open(CACHE);
  const requests = [];
  for (const url of paths.map(absolute)) {
    if (isPage(url)) requests.push(new Request(url, { cache: "no-cache" }));
    else if (!(await cache.match(url, { ignoreVary: true }))) requests.push(url);
  }
  await cache.addAll(requests);
}

async function dropEarlierVersions() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!CURRENT.has(request.url)) await cache.delete(request);
  }
}

const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** A page comes from the network if it can, because it says which code and weights are current. */
async function page(request, url) {
  try {
    return await fetch(request);
  } catch {
    return (await stored(url)) ?? (await stored(absolute("404.html"))) ?? Response.error();
  }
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

self.addEventListener("install", (event) => {
  event.waitUntil(keep(SITE.shell).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropEarlierVersions().then(() => self.clients.claim()));
});

// A page sends its pack's name, and hears back when that pack works offline.
self.addEventListener("message", (event) => {
  const paths = SITE.offline[event.data] ?? [];
  event.waitUntil(keep(paths).then(() => event.source.postMessage("offline")));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname + (pathname.endsWith("/") ? "index.html" : "");
  if (event.request.method !== "GET" || !(CURRENT.has(url) || isHashed(url))) return;
  event.respondWith(isPage(url) ? page(event.request, url) : file(event, url));
});
