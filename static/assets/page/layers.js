// What can lie over the game or take the pad's place: the menu, the timeline, the library and dialogs.
import { onView, send } from './worker-link.js';

const { body } = document;
const touchScreen = matchMedia('(pointer: coarse)');

/** The menu is a sheet that starts closed on a small screen, and a column that starts open on others. */
const isSheet = () => Boolean(document.querySelector('.tabs .narrow')?.clientWidth);
const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector('dialog[open]'));

/** @param {boolean} open */
export function showMenu(open) {
  body.classList.toggle('sheet-open', open);
  body.classList.toggle('menu-hidden', !open);
}

export const toggleMenu = () => showMenu(document.querySelector('.panel')?.clientWidth === 0);
export const closeSheet = () => isSheet() && showMenu(false);

/** @param {boolean} open whether a touch screen shows the timeline in place of the pad */
function showDeck(open) {
  body.classList.toggle('deck-open', open);
  document.querySelector('[data-do=toggleDeck]')?.setAttribute('aria-pressed', String(open));
}

export function toggleDeck() {
  showDeck(isSheet() || !body.matches('.deck-open'));
  closeSheet();
}

export function toggleFullscreen() {
  showDeck(false);
  // Where the browser refuses, the page-filling layout still stands.
  if (body.classList.toggle('filled')) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** @returns {(() => void) | undefined} what closes the layer that is on top */
export function topLayer() {
  const dialog = openDialog();
  if (dialog) return () => dialog.dispatchEvent(new Event('cancel')) && dialog.close();
  if (isSheet()) return closeSheet;
  if (body.matches('.browsing')) return () => send('home.close');
  if (body.matches('.deck-open') && touchScreen.matches) return toggleDeck;
  return body.matches('.filled') ? toggleFullscreen : undefined;
}

/** @param {() => void} changed is called whenever a layer may have opened or closed */
export function onLayers(changed) {
  const observer = new MutationObserver(changed);
  observer.observe(body, { attributeFilter: ['class'] });
  for (const dialog of document.querySelectorAll('dialog')) observer.observe(dialog, { attributeFilter: ['open'] });
}

export function watchLayers() {
  onLayers(() => send('player.cover', openDialog() !== null || body.matches('.put-away') || (isSheet() && touchScreen.matches)));
  document.addEventListener('fullscreenchange', () => body.classList.toggle('filled', document.fullscreenElement !== null));
  let wasLooking = false;
  onView('playback', ({ looking = false }) => {
    if (looking !== wasLooking) showDeck((wasLooking = looking));
  });
}
