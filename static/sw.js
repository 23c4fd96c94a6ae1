// The service worker: keeps one whole release on the device, and replaces it only with another whole release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ id: string, files: Record<string, string> }} each file's path, and its SHA-256 as `integrity` wants it */
// @ts-expect-error The build defines RELEASE.
const release = RELEASE;

const { scope } = worker.registration;
const PAGE = "index.html";

// Caches belong to the origin, which other sites and other copies of this one may share.
const PREFIX = `overexert ${scope} `;
const CACHE = PREFIX + release.id;

/** Folders named by their content's hash, whose files mean the same in any release. */
const HASHED = /^\w+-[0-9a-f]{12}\//;

/** @param {Response} response */
async function integrityOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** The names of this copy's caches, oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * @param {string} path
 * @param {string} cacheName
 */
const kept = (path, cacheName) => caches.match(scope + path, { cacheName, ignoreVary: true });

/**
 * This release's version of a file: from the device if it is there, or else from the host.
 * @param {string} path
 */
async function obtain(path) {
  const integrity = release.files[path];
  for (const name of await ownCaches()) {
    const copy = await kept(path, name);
    if (copy && (await integrityOf(copy.clone())) === integrity) return copy;
  }
  // Under that name the browser's own cache may hold the last release's file, or a 404 from half way through publishing.
  const fresh = () => fetch(scope + path, { integrity, cache: "reload" });
  const response = await (HASHED.test(path) ? fetch(scope + path, { integrity }).catch(fresh) : fresh());
  // Some hosts redirect index.html to its folder, and a redirected response may not answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** The page goes in last, so a cache that has the page has everything. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  /** @param {string} path */
  const keep = async (path) => cache.put(scope + path, await obtain(path));
  await Promise.all(Object.keys(release.files).filter((path) => path !== PAGE).map(keep));
  await keep(PAGE);
}

/** All but the release before this one, which a tab may be starting from at this moment. */
async function dropOldReleases() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const pages = await Promise.all(others.map((name) => kept(PAGE, name)));
  const previous = others.findLast((_, index) => pages[index]);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function respond(event, path) {
  if (path.endsWith(".wasm")) {
    // Chromium keeps the code that it compiled on earlier visits with its own copy, so that one starts faster.
    const compiled = await fetch(scope + path, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (compiled?.ok) return compiled;
  }
  const own = await kept(path, CACHE);
  if (own) return own;
  // Another site on this origin, or the browser, has cleared the cache.
  if (path === PAGE) event.waitUntil(keepRelease().catch(() => {}));
  return (HASHED.test(path) && (await caches.match(scope + path, { ignoreVary: true }))) || fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || PAGE;
  if (Object.hasOwn(release.files, path) || HASHED.test(path)) event.respondWith(respond(event, path));
});
