// Keeps one whole version of the site, for playing with no network.
//
// A newer version takes over as soon as it is whole. An open page has loaded all that it needs, so
// it goes on undisturbed until `reloading.js` finds a good moment. `scripts/web` fills in the blanks.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `${worker.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;
const FILES = "./ @FILES@".split(" ").map((file) => new URL(file, worker.registration.scope).href);

/** @type {Promise<void> | undefined} */
let refilling;

async function fill() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {FetchEvent} event */
async function answer(event) {
  const kept = await caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  if (kept) return kept;
  // Any other page of the same origin can delete the cache.
  if (FILES.includes(event.request.url.split(/[?#]/)[0])) {
    refilling ??= fill().finally(() => (refilling = undefined));
    event.waitUntil(refilling);
  }
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
