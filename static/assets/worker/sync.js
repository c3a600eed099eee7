// Runs sync's Java in a Worker of its own, so that it never holds up a frame.
import { openStorage, WRITES } from './storage.js';

/** Enough for the largest message on a slow phone's line. */
const PATIENCE_MILLIS = 45_000;
const WORTH_PACKING_BYTES = 1024;

/**
 * @param {string} url
 * @param {Int8Array<ArrayBuffer>} call
 */
async function post(url, call) {
  const packs = call.length > WORTH_PACKING_BYTES;
  const body = packs ? await new Response(new Blob([call]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer() : call;
  const headers = { 'Content-Type': 'application/octet-stream', ...(packs && { 'Content-Encoding': 'gzip' }) };
  const response = await fetch(url, { method: 'POST', body, headers, signal: AbortSignal.timeout(PATIENCE_MILLIS) });
  return new Int8Array(await response.arrayBuffer());
}

/**
 * @param {import('../../types/contract.js').Command} command
 * @returns {(...values: unknown[]) => void} what sends it to the player
 */
const toPlayer = (command) => (...values) => postMessage({ command: [command, ...values] });

/** @param {import('../core/messages.js').SyncStart} start */
async function startSync({ url, ...whereabouts }) {
  const { createSync } = await import(new URL('../core/sync.js', import.meta.url).href);
  const host = {
    ...whereabouts,
    storage: openStorage(),
    show: (/** @type {string} */ view, /** @type {object} */ model) => postMessage({ view, model }),
    /**
     * @param {Int8Array<ArrayBuffer>} call
     * @param {(body: Int8Array) => void} answered
     * @param {() => void} failed
     */
    post: (call, answered, failed) => post(url, call.slice()).then(answered, () => failed()),
    after: (/** @type {number} */ millis, /** @type {() => void} */ action) => setTimeout(action, millis),
    now: () => performance.now(),
    randomBytes: (/** @type {number} */ count) => crypto.getRandomValues(new Int8Array(count)),
    slotsChanged: toPlayer('saves.synced'),
    biosChanged: toPlayer('preferences.reload'),
    goOn: toPlayer('saves.goOn'),
    goOnTogether: toPlayer('saves.resumeSession'),
    tell: toPlayer('notices.news'),
  };
  const sync = createSync(host, () => postMessage({ started: true }));
  new BroadcastChannel(WRITES).onmessage = ({ data: keys }) => sync.stored(keys.join(' '));
  onmessage = ({ data: [command, ...values] }) => sync[command](...values);
  addEventListener('unhandledrejection', ({ reason }) => reportError(reason));
}

onmessage = ({ data }) => startSync(data).catch((error) => postMessage({ failed: String(error) }));
