// Keeps solo play working offline. Each release has a cache of its own. A new release takes over,
// and clears out the earlier caches, only when no tab is open, so no tab ever loses its files.

const worker = /** @type {any} */ (self);
const ASSETS = new URL('./assets/', location.href).href;
const PAGE = new URL('.', location.href).href;
const CONFIG = `${PAGE}config.json`;
const LISTING = `${PAGE}files.txt`;

/** On a network that connects and then says nothing, the kept page is better than a long wait. */
const PATIENCE_MILLIS = 3000;

/** What this browser does not need in order to play: the tools, and the other back end. */
const UNNEEDED = new URLSearchParams(location.search).get('backend') === 'wasm'
  ? /inspector|workshop|benchmark|check|video|console\.|player\.js/
  : /inspector|workshop|benchmark|check|video|console\.|wasm/;

/** What the first game needs. The rest is fetched at its first use, or once the game is under way. */
const FOR_FIRST_GAME = /page\/main|worker\/worker|worklet|player\.|wasm-runtime|builtin|icon\.svg/;

/** Only a browser that syncs needs these. They are kept from their first use. */
const FOR_SYNC = /sync[./]/;

/** The game and a friend's first messages have the line first. A browser stops a worker that idles for much longer. */
const HEAD_START_MILLIS = 8000;

/** The caches of this site's releases, the newest first. Each is named after its assets. */
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(`${PAGE}assets/`)).reverse();

const pause = (/** @type {number} */ millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** @param {Response} listing */
const assetsIn = async (listing) => (await listing.text()).split('\n').filter((name) => name.startsWith('assets/') && !UNNEEDED.test(name) && !FOR_SYNC.test(name));

async function install() {
  const listing = await fetch(LISTING, { cache: 'no-cache' });
  // An update replaces a release that works offline, so it comes whole.
  const isUpdate = (await releases()).some((name) => name !== ASSETS);
  const assets = (await assetsIn(listing.clone())).filter((name) => isUpdate || FOR_FIRST_GAME.test(name));
  const { firstGame } = await (await fetch(CONFIG)).json();
  const cache = await caches.open(ASSETS);
  await cache.addAll([PAGE, CONFIG, ...assets, ...(firstGame ? [firstGame.url] : [])]);
  await cache.put(LISTING, listing);
}

/** Fetches what is still missing for offline use. If that fails, the next visit tries again. */
async function complete() {
  const cache = await caches.open(ASSETS);
  const listing = await cache.match(LISTING, { ignoreVary: true });
  const missing = async () => {
    const stored = (await cache.keys()).map(({ url }) => url.slice(PAGE.length));
    return (listing ? await assetsIn(listing.clone()) : []).filter((name) => !stored.includes(name));
  };
  if ((await missing()).length === 0) return;
  await pause(HEAD_START_MILLIS);
  await cache.addAll(await missing()).catch(console.warn);
}

async function activate() {
  const names = await releases();
  await Promise.all(names.slice(names.indexOf(ASSETS) + 1).map((name) => caches.delete(name)));
  await worker.clients.claim();
  // Requests wait for the activation, so it does not wait for this.
  complete();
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
  const fresh = await Promise.race([fetching, pause(PATIENCE_MILLIS)]).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : ((await kept(url)) ?? fetching);
}

/** @param {Request} request */
async function fetchAsset(request) {
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(ASSETS) && !UNNEEDED.test(request.url.slice(ASSETS.length))) {
    await (await caches.open(ASSETS)).put(request.url, response.clone()).catch(console.warn);
  }
  return response;
}

addEventListener('install', (/** @type {any} */ event) => event.waitUntil(install()));
addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(activate()));
addEventListener('fetch', (/** @type {any} */ event) => {
  const { request } = event;
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  if (url === PAGE) event.waitUntil(complete());
  if (url === PAGE || request.url === CONFIG || url.startsWith(`${PAGE}games/`)) event.respondWith(freshOrKept(request, url));
  else if (url.startsWith(`${PAGE}assets/`)) event.respondWith(kept(url).then((found) => found ?? fetchAsset(request)));
});
