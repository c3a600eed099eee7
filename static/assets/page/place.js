// Where the player is: a page of its own, or the frame of a <twinpad-player> on another site.
import { onView, send } from './worker-link.js';

/** @typedef {import('../core/messages.js').Place} Place */

/** @returns {Place} */
export function ownPage() {
  // The history entry outlives a reload, and unlike sessionStorage it is never blocked.
  const { tabId = crypto.getRandomValues(new Uint32Array(2)).join('-'), crashed = false } = history.state ?? {};
  history.replaceState({ tabId }, '');
  addEventListener('hashchange', () => send('together.visit', location.hash));
  onView('address', ({ fragment }) => history.replaceState({ tabId }, '', location.pathname + location.search + fragment));
  onView('stopped', ({ crash }) => history.replaceState({ tabId, crashed: crash }, ''));
  return { fragment: location.hash, tabId, afterCrash: crashed };
}

/** @returns {Promise<Place>} */
export function framed() {
  return new Promise((resolve, reject) => {
    onmessage = ({ source, origin, data }) => {
      if (source !== parent) return;
      if (data.error) return reject(new Error(data.error));
      if (!data.game) return send('together.visit', data.fragment);
      onView('address', ({ fragment }) => parent.postMessage({ fragment }, origin));
      const { game, name, relay, path, fragment, tabId } = data;
      // The browser vouches for the origin, so a site cannot pass for one that the relay allows.
      const embedding = { game, name, relay, origin, pageUrl: `${origin}/${path}` };
      resolve({ fragment, tabId, afterCrash: false, embedding });
    };
    parent.postMessage('ready', '*');
  });
}
