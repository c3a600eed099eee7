// Where the player is: a page of its own, or the frame of a <twinpad-player> on an author's page.
import { onLayers, topLayer } from './layers.js';
import { onView, send } from './worker-link.js';

/** @typedef {import('../core/messages.js').Place} Place */

const newTabId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * Takes invitations from a window's address, and keeps the lobby there for a reload.
 * @param {Window} page
 */
function followAddress(page) {
  const { location, history } = page;
  page.addEventListener('hashchange', () => send('together.visit', location.hash));
  onView('address', ({ fragment }) => {
    if (fragment || location.hash.startsWith('#join')) history.replaceState(history.state, '', location.pathname + location.search + fragment);
  });
  return location.hash;
}

/**
 * Back closes the menu, the library or a dialog, and leaves the site only when none is open. For
 * that, the first of them adds a history entry, which then stays.
 */
function closeLayersOnBack() {
  let guarded = Boolean(history.state.guard);
  let address = location.href;
  onView('address', () => (address = location.href));
  addEventListener('hashchange', () => (address = location.href));
  onLayers(() => {
    if (!guarded && topLayer()) history.pushState({ ...history.state, guard: (guarded = true) }, '');
  });
  addEventListener('popstate', ({ state }) => {
    const wentBack = guarded && state !== null && !state.guard;
    guarded = Boolean(state?.guard);
    if (!wentBack) return;
    history.replaceState(state, '', address);
    (topLayer() ?? (() => history.back()))();
  });
}

/** @returns {Place} */
export function ownPage() {
  // The history entry outlives a reload, and unlike sessionStorage it is never blocked.
  const { tabId = newTabId(), crashed = false } = history.state ?? {};
  const note = (crash = false) => history.replaceState({ ...history.state, tabId, crashed: crash }, '');
  note();
  // A link that is pasted into the address bar makes a new entry.
  addEventListener('hashchange', () => note());
  onView('stopped', ({ crash }) => note(crash));
  const fragment = followAddress(window);
  closeLayersOnBack();
  return { fragment, tabId, afterCrash: crashed };
}

/** The author's history entries are not the player's to use. Blocked storage loses only the seat. */
function framedTabId() {
  try {
    return (sessionStorage.twinpadTab ??= newTabId());
  } catch {
    return newTabId();
  }
}

/** @returns {Promise<Place>} */
export async function framed() {
  const element = /** @type {ShadowRoot | undefined} */ (frameElement?.getRootNode())?.host;
  if (!element) throw new Error('This page is a part of <twinpad-player>, and does nothing alone.');
  const { document, location } = parent;
  const [src, relay] = [element.getAttribute('src'), element.getAttribute('relay')];
  const url = new URL(src ?? '', document.baseURI);
  const response = await fetch(url).catch(() => undefined);
  if (!src || !response?.ok) throw new Error(`The game "${src ?? ''}" could not be fetched. Check the element's src, and that its server lets this site read it.`);

  const takesInvitations = (document.querySelector('twinpad-player[relay]') ?? element) === element;
  return {
    fragment: takesInvitations ? followAddress(parent) : '',
    tabId: framedTabId(),
    afterCrash: false,
    embedding: {
      game: await response.arrayBuffer(),
      name: decodeURIComponent(url.pathname.split('/').pop() ?? ''),
      relay: relay === null ? '' : new URL(relay, document.baseURI).href,
      pageUrl: location.origin + location.pathname + location.search,
    },
  };
}
