// Loads sync once it is wanted: for a sync link, a press of its buttons, or a browser that has a library.
import { drawView } from './bind.js';
import { onView, send } from './worker-link.js';

/** A page that was opened offline may lack sync's files. */
const RETRY_MILLIS = 30_000;

/** @param {string} tabId */
export function offerSync(tabId) {
  onView('relay', ({ syncs, link }) => {
    /** @type {Promise<(wish: string) => void> | undefined} */
    let starting;
    /** @param {string} wish a sync link's fragment, the value of a button, or nothing */
    async function start(wish) {
      try {
        starting ??= syncs && import(new URL('sync.js', import.meta.url).href).then((sync) => sync.start(tabId, link, drawView, onView, send));
        /** @type {(wish: string) => void} */ (await starting)(wish);
      } catch {
        starting = undefined;
        if (!wish) setTimeout(start, RETRY_MILLIS, '');
        else /** @type {HTMLDialogElement} */ (document.getElementById('sync-dialog')).showModal();
      }
    }
    const visit = () => location.hash.startsWith('#sync') && start(location.hash);
    visit();
    addEventListener('hashchange', visit);
    onView('syncWanted', () => start(''));
    for (const button of /** @type {Iterable<HTMLButtonElement>} */ (document.querySelectorAll('#sync button'))) {
      button.onclick = () => start(button.value);
    }
  });
}
