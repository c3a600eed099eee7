// Starts the page: hands the canvas to the Worker, and connects the devices to it.
import { watchActions } from './actions.js';
import { watchFiles } from './files.js';
import { watchInput } from './input.js';
import { startSpeaker } from './speaker.js';
import { watchVideo } from './video.js';
import { diagnostics, onView, send, startWorker } from './worker-link.js';

const status = /** @type {HTMLElement} */ (document.getElementById('status'));
const screen = /** @type {HTMLCanvasElement} */ (document.getElementById('screen'));

/** @param {string} text */
function stop(text) {
  status.hidden = false;
  status.querySelector('p')?.replaceChildren(text);
}

function start() {
  // The history entry outlives a reload, and unlike sessionStorage it is never blocked.
  const { tabId = crypto.getRandomValues(new Uint32Array(2)).join('-'), crashed = false } = history.state ?? {};
  history.replaceState({ tabId }, '');
  const sound = new MessageChannel();
  const backend = crashed ? 'js' : new URLSearchParams(location.search).get('backend');
  startWorker({
    canvas: screen.transferControlToOffscreen(),
    soundPort: sound.port1,
    pageUrl: new URL('.', document.baseURI).href,
    fragment: location.hash,
    tabId,
    afterCrash: crashed,
    backend: backend === 'js' || backend === 'wasm' ? backend : undefined,
  });
  watchActions();
  watchFiles();
  watchInput();
  watchVideo(screen, startSpeaker(sound.port2).catch(() => send('player.soundFailed')));

  addEventListener('hashchange', () => send('together.visit', location.hash));
  document.addEventListener('visibilitychange', () => document.hidden && send('player.storeNow'));
  onView('address', ({ fragment }) => {
    history.replaceState({ tabId }, '', location.pathname + location.search + fragment);
  });
  onView('game', ({ title }) => (document.title = `${title} · Twinpad`));
  onView('started', () => (status.hidden = true));
  onView('stopped', ({ cause, crash }) => {
    history.replaceState({ tabId, crashed: crash }, '');
    stop(`Twinpad has stopped. ${cause} Reload the page: your saves are kept.`);
  });
  Object.assign(window, { twinpad: { diagnostics } });
}

if (Object.hasOwn(HTMLCanvasElement.prototype, 'transferControlToOffscreen')) start();
else stop('This browser is too old for Twinpad, which needs OffscreenCanvas. Please update it.');
