// Runs the Java player, away from the page's thread, and gives it the browser's services.
import { javaBytes, loadCore } from '../core/backend.js';
import { createChannels } from './channels.js';
import { createDevices } from './devices.js';
import { createExtras } from './extras.js';
import { startLoop } from './loop.js';
import { findSite, probe } from './site.js';
import { createSocket } from './socket.js';
import { openStorage, WRITES } from './storage.js';

/**
 * @param {import('../../types/contract.js').View} view
 * @param {Partial<Record<import('../../types/contract.js').Key, unknown>>} model
 */
const show = (view, model) => postMessage({ view, model });

/** An error before this is a failed download, and says nothing against the game or back end. */
let loaded = false;

/** @param {unknown} error */
function stop(error) {
  console.error(error);
  show('stopped', { cause: `The cause: ${error instanceof Error ? error.message : error}.`, crash: loaded });
  close();
}

/**
 * Has the page load sync once this browser has a library, which another tab may give it.
 * @param {{ read: (prefix: string, ...callbacks: (() => void)[]) => void }} storage
 */
function watchMembership(storage) {
  const key = 'sync/membership';
  const found = () => show('syncWanted', {});
  storage.read(key, found, () => {}, () => {});
  new BroadcastChannel(WRITES).onmessage = ({ data }) => data.includes(key) && found();
}

/**
 * @param {import('../core/messages.js').Start} start
 * @returns {Promise<(command: string, ...values: unknown[]) => Promise<void>>}
 */
async function startPlayer(start) {
  const { canvas, soundPort, fragment, tabId, afterCrash } = start;
  const [{ backend, core }, site] = await Promise.all([loadCore('player', start.backend), findSite(start)]);
  const extras = createExtras();
  if (site.hasOwnGame) await extras.load();
  loaded = true;
  show('relay', site.view);
  const output = core.createOutput();
  const devices = createDevices(canvas, soundPort, output);
  const channels = createChannels(site.relayUrl, (call) => postMessage({ view: 'direct', model: { call } }, [call.port]));
  const storage = openStorage();
  if (site.view.syncs) watchMembership(storage);
  const player = core.createPlayer(output, {
    ...site,
    backend,
    tabId,
    afterCrash,
    secure: isSecureContext,
    show,
    refuse: (/** @type {string} */ cause) => show('stopped', { trouble: `"${site.builtInName}" cannot be played. ${cause}` }),
    now: () => performance.now(),
    randomBytes: (/** @type {number} */ count) => crypto.getRandomValues(new Int8Array(count)),
    devices,
    extras,
    createSocket,
    openChannel: channels.open,
    probeRelay: (/** @type {(reach: string) => void} */ found) => probe(site.relayUrl).then(found),
    storage,
  });
  if (!player) return async () => {};
  const sound = player.sound();
  soundPort.onmessage = ({ data }) => sound.measured(...data);
  await new Promise((started) => core.start(player, fragment, started));
  const wake = startLoop(player, (on) => show('idle', { on }));
  show('started', { backend });

  return async (command, ...values) => {
    const [part, method] = command.split('.');
    const target = { player, devices, channels }[part] ?? player[part]();
    if (!target) return;
    const [name, file] = values;
    if (!(file instanceof Blob)) target[method](...values);
    else if (target.accepts(name, file.size)) {
      show('busy', { text: `Opening ${name}…` });
      const [content] = await Promise.all([file.arrayBuffer().catch(() => undefined), extras.load()]);
      if (content) target[method](name, javaBytes(content));
      else target.unreadable(name);
      show('busy', {});
    }
    player.commanded();
    wake();
  };
}

addEventListener('error', (event) => {
  event.preventDefault();
  stop(event.error);
});
addEventListener('unhandledrejection', (event) => stop(event.reason));

onmessage = ({ data: start }) => {
  const starting = startPlayer(start);
  /** @type {Promise<unknown>} */
  let previous = starting;
  // Commands keep their order, also while the player starts or a file is read.
  onmessage = ({ data: [command, ...values] }) => {
    previous = previous.then(async () => (await starting)(command, ...values));
  };
};
