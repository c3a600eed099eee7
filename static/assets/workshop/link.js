// The workshop page's end of its conversation with the Worker.
import { drawView } from '../page/bind.js';

/** @typedef {Partial<Record<import('../../types/contract.js').WorkshopKey, any>>} Model */
/** @typedef {import('../../types/contract.js').Pane} View */
/** @typedef {import('../../types/contract.js').WorkshopCommand} Command */

const worker = new Worker(new URL('../worker/workshop.js', import.meta.url), { type: 'module' });
const listeners = new EventTarget();
/** @type {Map<number, (done: boolean) => void>} */
const unanswered = new Map();
let sent = 0;

/** @param {string} text what has gone wrong outside the Worker's Java; nothing once it is over */
export function showTrouble(text) {
  Object.assign(/** @type {HTMLElement} */ (document.getElementById('trouble')), { textContent: text, hidden: !text });
}

/** @type {(view: View, model: Model) => void} The same bindings as the player's, under the workshop's names. */
export const drawPane = /** @type {any} */ (drawView);

worker.onmessage = (/** @type {MessageEvent} */ { data: { view, model, answers, done } }) => {
  if (!view) {
    unanswered.get(answers)?.(done);
    unanswered.delete(answers);
    return;
  }
  if (view !== 'project') drawPane(view, model);
  listeners.dispatchEvent(new CustomEvent(view, { detail: model }));
};
worker.onerror = () => showTrouble('The workshop has stopped. Reload the page: your project is kept.');

/**
 * @param {Command} command
 * @param {...unknown} values
 * @returns {Promise<boolean>} false if it was refused, which the page then says
 */
export function send(command, ...values) {
  worker.postMessage([++sent, command, ...values]);
  return new Promise((resolve) => unanswered.set(sent, resolve));
}

/**
 * @param {View} view
 * @param {(model: Model) => void} listener
 */
export function onView(view, listener) {
  listeners.addEventListener(view, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}
