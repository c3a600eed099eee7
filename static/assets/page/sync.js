// The page's end of sync: its markup, its Worker, and what that must know of the tab.

/** @typedef {import('./bind.js').Model} Model */
/** @typedef {import('../../types/contract.js').SyncCommand} SyncCommand */

/** @param {string} path */
const beside = (path) => new URL(path, import.meta.url).href;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const dialog = /** @type {HTMLDialogElement} */ (element('sync-dialog'));

/** @type {[RegExp, string][]} Most browsers also claim to be those that follow them here. */
const BROWSERS = [[/Edg/, 'Edge'], [/Firefox|FxiOS/, 'Firefox'], [/Chrom|CriOS/, 'Chrome'], [/Safari/, 'Safari']];
/** @type {[RegExp, string][]} */
const SYSTEMS = [[/iPhone/, 'iPhone'], [/iPad/, 'iPad'], [/Android/, 'Android'], [/Windows/, 'Windows'], [/Mac/, 'Mac'], [/CrOS/, 'Chromebook'], [/Linux/, 'Linux']];

function deviceName() {
  const [browser, system] = [BROWSERS, SYSTEMS].map((names) => names.find(([mark]) => mark.test(navigator.userAgent))?.[1]);
  // An iPad says that it is a Mac.
  return `${browser ?? 'A browser'} on ${system === 'Mac' && navigator.maxTouchPoints > 1 ? 'iPad' : (system ?? 'a device')}`;
}

async function fetchParts() {
  const response = await fetch(beside('../sync/parts.html'));
  if (!response.ok) throw new Error(`Sync's markup could not be loaded: ${response.status}.`);
  return new DOMParser().parseFromString(await response.text(), 'text/html');
}

/** @param {Document} parts */
function addMarkup(parts) {
  document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href: beside('../sync/style.css') }));
  element('sync').replaceChildren(...(parts.getElementById('panel')?.children ?? []));
  element('question-text').after(parts.getElementById('sync-deletion') ?? '');
  dialog.replaceChildren(...(parts.getElementById('dialog')?.children ?? []));
  Object.assign(dialog.dataset, { view: 'syncQuestion', open: 'open' });
}

/**
 * Resolves once the Worker has read storage, and takes commands.
 * @param {Worker} worker
 * @param {import('../core/messages.js').SyncStart} setup
 */
function started(worker, setup) {
  worker.postMessage(setup);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.started ? resolve(undefined) : data.failed && reject(new Error(data.failed)));
    worker.onerror = reject;
  });
}

/**
 * A command takes the id of its row, the text of its form, or else nothing.
 * @param {(command: SyncCommand, value: string) => void} tell
 */
function watchActions(tell) {
  /** @param {Event} event */
  const forward = ({ type, target }) => {
    const source = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(type === 'click' ? 'button[data-sync]' : 'form'));
    const value = source?.querySelector('input')?.value ?? source?.closest('[data-row]')?.getAttribute('data-row');
    if (source) tell(/** @type {SyncCommand} */ (source.dataset.sync), value ?? '');
  };
  for (const root of [element('sync'), dialog]) {
    root.addEventListener('click', forward);
    root.addEventListener('submit', forward);
  }
  dialog.addEventListener('cancel', () => tell('answer', ''));
}

/** @param {typeof import('./worker-link.js').send} send */
function offerCopying(send) {
  element('sync-copy').onclick = async () => {
    const field = /** @type {HTMLInputElement} */ (element('sync-link'));
    field.select();
    // The clipboard API is missing on plain HTTP.
    send('player.copied', await (navigator.clipboard?.writeText(field.value).then(() => true, () => false) ?? document.execCommand('copy')));
  };
}

let encodedLink = '';

/** @param {string} link */
async function drawQrCode(link) {
  if (link === encodedLink) return;
  encodedLink = link;
  const path = document.querySelector('#sync path');
  path?.removeAttribute('d');
  // Without it, the link can still be copied.
  const qr = link && (await import(new URL('qr.js', document.baseURI).href).catch(() => undefined));
  if (qr && link === encodedLink) path?.setAttribute('d', qr.path(link));
}

/**
 * Tells sync when the device may be put away, and when the player must not be disturbed.
 * @param {(command: SyncCommand, ...values: unknown[]) => void} tell
 * @param {typeof import('./worker-link.js').onView} onView
 * @param {typeof import('./worker-link.js').send} send
 */
function watchTab(tell, onView, send) {
  const { classList } = document.body;
  const hurry = () => {
    tell('hurry');
    send('player.storeNow');
  };
  function watchVisibility() {
    tell('setVisible', !document.hidden);
    // A game that ran on unseen would leave the frame that the other device is to go on from.
    if (classList.toggle('put-away', document.hidden && classList.contains('syncing'))) queueMicrotask(hurry);
  }
  document.addEventListener('visibilitychange', watchVisibility);
  watchVisibility();
  addEventListener('online', () => tell('retry'));

  let wasPaused = false;
  onView('playback', ({ paused }) => {
    if (paused && !wasPaused) hurry();
    wasPaused = paused;
  });
  onView('browsing', ({ open }) => open && hurry());

  let inLobby = location.hash.startsWith('#join');
  tell('setInLobby', inLobby);
  onView('lobby', (lobby) => {
    const inside = Boolean(lobby.inLobby) || location.hash.startsWith('#join');
    if (inside !== inLobby) tell('setInLobby', (inLobby = inside));
  });
}

/**
 * @param {string} tabId
 * @param {string} pageUrl this page's address as other devices reach it
 * @param {typeof import('./bind.js').drawView} drawView
 * @param {typeof import('./worker-link.js').onView} onView
 * @param {typeof import('./worker-link.js').send} send
 * @returns {Promise<(wish: string) => void>} takes a sync link's fragment, or the value of a button
 */
export async function start(tabId, pageUrl, drawView, onView, send) {
  const parts = await fetchParts();
  const worker = new Worker(beside('../worker/sync.js'), { type: 'module' });
  await started(worker, { tabId, pageUrl, deviceName: deviceName(), url: new URL('sync', document.baseURI).href });
  /**
   * @param {SyncCommand} command
   * @param {...unknown} values
   */
  const tell = (command, ...values) => worker.postMessage([command, ...values]);

  /** @param {Model} model */
  function showPanel(model) {
    drawView('sync', model);
    document.body.classList.toggle('syncing', Boolean(model.on));
    document.body.classList.toggle('synced', Boolean(model.on) && !model.absent && !model.trouble);
    drawQrCode(model.link ?? '');
  }
  addMarkup(parts);
  worker.onmessage = ({ data: { view, model, command } }) => {
    if (command) send(command[0], ...command.slice(1));
    else if (view === 'sync') showPanel(model);
    else drawView(view, model);
  };
  worker.onerror = () => {
    worker.terminate();
    dialog.close();
    showPanel({ error: 'Sync has stopped. Reload the page: your saves are kept.', busy: true });
    send('notices.news', 'Sync has stopped. Reload the page to start it again.');
  };
  watchActions(tell);
  offerCopying(send);
  onView('question', ({ rows }) => {
    const deletes = rows.some((/** @type {Model} */ row) => row.label === 'Delete');
    element('sync-deletion').hidden = !(deletes && document.body.matches('.syncing'));
  });
  watchTab(tell, onView, send);

  return (wish) => {
    if (wish === 'create') tell('create', '');
    else if (wish === 'paste') element('sync-paste').querySelector('input')?.focus();
    else if (wish) {
      // The secret is not to stay in the address bar, where it would be shared by mistake.
      history.replaceState(history.state, '', location.pathname + location.search);
      dispatchEvent(new HashChangeEvent('hashchange'));
      tell('join', wish);
    }
  };
}
