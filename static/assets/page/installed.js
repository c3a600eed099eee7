// What makes the page behave as an app on a phone: it stays lit, works offline and keeps its saves.
import { drawView } from './bind.js';
import { onView, send } from './worker-link.js';

/** Keeping the files waits until the game has had the network and the processor to itself. */
const OFFLINE_DELAY_MILLIS = 3000;

export function keepScreenLit() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  let playing = false;
  const update = () => {
    if (playing && !document.hidden) {
      // A refusal, as in a battery saver, only lets the screen dim as it would have.
      lock ??= navigator.wakeLock?.request().catch(() => {});
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  document.addEventListener('visibilitychange', update);
  onView('playback', ({ paused }) => {
    playing = !paused;
    update();
  });
}

/** @type {any} the browser's offer to install the page, which can be taken once */
let offer;

/** Says whether the browser had made an offer. */
export function install() {
  const asked = offer?.prompt();
  offer = undefined;
  return asked !== undefined;
}

export function keepStorage() {
  addEventListener('beforeinstallprompt', (event) => (offer = event));
  onView('persist', async () => {
    const kept = await navigator.storage?.persist?.().catch(() => false);
    drawView('storage', { warning: !kept });
    if (!kept && !document.body.matches('.syncing')) send('player.storageNotPromised');
  }, { once: true });
}

export function keepFilesOffline() {
  onView('started', ({ backend }) => {
    // Plain HTTP has no service workers, and a private window may refuse one.
    const register = () => navigator.serviceWorker?.register(`service-worker.js?backend=${backend}`).catch(console.warn);
    setTimeout(register, OFFLINE_DELAY_MILLIS);
  });
}
