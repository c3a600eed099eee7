// The page's end of its conversation with the Worker.
import { drawView } from './bind.js';

/** @typedef {import('./bind.js').Model} Model */
/** @typedef {import('./bind.js').View} View */
/** @typedef {import('../../types/contract.js').Command | 'devices.enlarge'} Command the last is the Worker's own */

const script = new URL('../worker/worker.js', import.meta.url);

// A Worker must start from its page's origin, so on an author's page a script of one line imports it.
/** @type {Worker} */
const worker = new Worker(
  script.origin === origin ? script : URL.createObjectURL(new Blob([`import ${JSON.stringify(script)};`], { type: 'text/javascript' })),
  { type: 'module' },
);
const listeners = new EventTarget();

/**
 * @param {View} view
 * @param {Model} model
 */
function show(view, model) {
  drawView(view, model);
  listeners.dispatchEvent(new CustomEvent(view, { detail: model }));
}

worker.onmessage = ({ data }) => show(data.view, data.model);
worker.onerror = () => show('stopped', { cause: 'Its files could not be loaded.' });

/**
 * @param {import('../core/messages.js').Start} start
 */
export function startWorker(start) {
  worker.postMessage(start, [start.canvas, start.soundPort]);
}

/**
 * Calls a method of the Java player, such as `controls.key`.
 * @param {Command} command
 * @param {...unknown} values
 */
export function send(command, ...values) {
  worker.postMessage([command, ...values]);
}

/**
 * For views that do more than fill in markup.
 * @param {View} view
 * @param {(model: Model) => void} listener
 * @param {AddEventListenerOptions} [options]
 */
export function onView(view, listener, options) {
  listeners.addEventListener(view, (event) => listener(/** @type {CustomEvent} */ (event).detail), options);
}

/** Without WebRTC, or without its script, the inputs just keep to the relay. */
export function offerDirectPaths() {
  onView('direct', async ({ call }) => {
    try {
      /** @type {import('./direct.js')} */
      const { connect } = await import(new URL('direct.js', import.meta.url).href);
      connect(call, (channel) => worker.postMessage(['channels.adopt', call.id, channel], [channel]));
    } catch {
      call.port.close();
    }
  });
}

/** @returns {Promise<Model>} */
export function diagnostics() {
  send('player.diagnose');
  return new Promise((resolve) => onView('diagnostics', resolve, { once: true }));
}

/**
 * Sends the command that an attribute names, if any. The build checks the markup's names.
 * @param {string | undefined} command
 * @param {...unknown} values
 */
export function sendNamed(command, ...values) {
  if (command) send(/** @type {Command} */ (command), ...values);
}
