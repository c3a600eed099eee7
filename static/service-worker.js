// Keeps solo play working offline. Each release has a cache of its own. A new release takes over,
// and clears out the earlier caches, only when no tab is open, so no tab ever loses its files.

const worker = /** @type {any} */ (self);
const ASSETS = new URL('./assets/', location.href).href;
const PAGE = new URL('.', location.href).href;
const CONFIG = `${PAGE}config.json`;

/** On a network that connects and then says nothing, the kept page is better than a long wait. */
const PATIENCE_MILLIS = 3000;

/** What this browser does not need in order to play: the tools, and the other back end. */
const UNNEEDED = new URLSearchParams(location.search).get('backend') === 'wasm'
  ? /inspector|benchmark|check|console\.|player\.js/
  : /inspector|benchmark|check|console\.|wasm/;

/** What only a player's own files need. It is kept from its first use on. */
const ON_DEMAND = /unpack\.js|cartridges/;

/** The caches of this site's releases, the newest first. Each is named after its assets. */
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(`${PAGE}assets/`)).reverse();

async function install() {
  const listing = await (await fetch('files.txt', { cache: 'no-cache' })).text();
  const earlier = await Promise.all((await releases()).map(async (name) => (await caches.open(name)).keys()));
  const opensFiles = earlier.flat().some(({ url }) => ON_DEMAND.test(url.slice(PAGE.length)));
  const assets = listing.split('\n').filter((name) => name.startsWith('assets/') && !UNNEEDED.test(name) && (opensFiles || !ON_DEMAND.test(name)));
  const { firstGame } = await (await fetch(CONFIG)).json();
  await (await caches.open(ASSETS)).addAll([PAGE, CONFIG, ...assets, ...(firstGame ? [firstGame.url] : [])]);
}

async function activate() {
  const names = await releases();
  await Promise.all(names.slice(names.indexOf(ASSETS) + 1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
async function kept(url) {
  for (const cacheName of await releases()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/**
 * A proxy whose relay is down answers with an error page, which is as good as no answer.
 * @param {Request} request
 * @param {string} url of the kept copy
 */
async function freshOrKept(request, url) {
  const fetching = fetch(request);
  const waiting = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS));
  const fresh = await Promise.race([fetching, waiting]).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : ((await kept(url)) ?? fetching);
}

/** @param {Request} request */
async function fetchAsset(request) {
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(ASSETS) && ON_DEMAND.test(request.url.slice(ASSETS.length))) {
    await (await caches.open(ASSETS)).put(request.url, response.clone()).catch(console.warn);
  }
  return response;
}

addEventListener('install', (/** @type {any} */ event) => event.waitUntil(install()));
addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(activate()));
addEventListener('fetch', (/** @type {any} */ event) => {
  const { request } = event;
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  if (url === PAGE || request.url === CONFIG || url.startsWith(`${PAGE}games/`)) event.respondWith(freshOrKept(request, url));
  else if (url.startsWith(`${PAGE}assets/`)) event.respondWith(kept(url).then((found) => found ?? fetchAsset(request)));
});
