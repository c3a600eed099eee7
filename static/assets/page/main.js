// Starts the page: hands the canvas to the Worker, and connects the devices to it.
import { watchActions } from './actions.js';
import { watchFiles } from './files.js';
import { watchHome } from './home.js';
import { watchInput } from './input.js';
import { keepFilesOffline, keepScreenLit, keepStorage } from './installed.js';
import { watchLayers } from './layers.js';
import { screen, watchPicture } from './picture.js';
import { framed, ownPage } from './place.js';
import { watchPointers } from './pointers.js';
import { startSpeaker } from './speaker.js';
import { offerSync } from './sync-start.js';
import { watchVideo } from './video.js';
import { diagnostics, offerDirectPaths, onView, send, startWorker } from './worker-link.js';

const status = /** @type {HTMLElement} */ (document.getElementById('status'));

/** @param {string} text */
function stop(text) {
  document.body.classList.remove('browsing');
  status.hidden = false;
  status.querySelector('progress')?.remove();
  status.querySelector('p')?.replaceChildren(text);
}

/** @param {import('../core/messages.js').Place} place */
function start(place) {
  const sound = new MessageChannel();
  const backend = place.afterCrash ? 'js' : new URLSearchParams(location.search).get('backend');
  startWorker({
    ...place,
    canvas: screen.transferControlToOffscreen(),
    soundPort: sound.port1,
    pageUrl: new URL('.', document.baseURI).href,
    backend: backend === 'js' || backend === 'wasm' ? backend : undefined,
  });
  watchActions();
  watchFiles();
  watchHome();
  watchInput();
  watchLayers();
  watchPicture();
  watchPointers();
  watchVideo();
  startSpeaker(sound.port2).catch(() => send('player.soundFailed'));
  offerDirectPaths();
  keepScreenLit();
  keepStorage();
  offerSync(place.tabId);
  if (!place.embedding) keepFilesOffline();

  document.addEventListener('visibilitychange', () => document.hidden && send('player.storeNow'));
  onView('game', ({ title }) => (document.title = `${title} · Twinpad`));
  onView('relay', ({ absent }) => document.body.classList.toggle('no-relay', absent));
  onView('started', () => (status.hidden = true));
  onView('stopped', ({ cause, trouble }) => stop(trouble
    ? `${trouble}${place.embedding ? " Check the element's src." : ''}`
    : `Twinpad has stopped. ${cause} Reload the page: your saves are kept.`));
  Object.assign(window, { twinpad: { diagnostics } });
}

if (!('transferControlToOffscreen' in HTMLCanvasElement.prototype)) {
  document.body.classList.add('outdated');
} else if (document.body.matches('.embedded')) {
  framed().then(start, (error) => stop(error.message));
} else {
  start(ownPage());
}
