// The Inspector's page: it forwards files, streams and clicks to the Worker, and draws its models.
import { drawView } from '../page/bind.js';
import { drawMarks, drawPictures } from './canvases.js';

const worker = new Worker(new URL('../worker/inspector.js', import.meta.url), { type: 'module' });
const picker = /** @type {HTMLInputElement} */ (document.querySelector('[type="file"]'));
const slider = /** @type {HTMLInputElement} */ (document.querySelector('[type="range"]'));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector('dialog'));
const portBox = /** @type {HTMLInputElement} */ (document.querySelector('[name="port"]'));

/** @type {WebSocket[]} */
const streams = [];

/** How many scrubs the Worker has been sent. Until it has seen them all, the slider is the hand's. */
let scrubs = 0;

/** @typedef {import('../../types/contract.js').InspectorCommand} Command */

/**
 * @param {Command} command a method of the Java inspector
 * @param {...unknown} values
 */
const send = (command, ...values) => worker.postMessage([command, ...values]);

/** @param {number} place */
function scrub(place) {
  scrubs++;
  send('scrub', place);
}

/** @param {Iterable<File>} files */
function open(files) {
  send('forgetErrors');
  for (const file of files) send('open', file.name, file);
}

/** @param {number} port */
function connect(port) {
  send('forgetErrors');
  if (port < 1 || port > 65535) return send('report', 'A port is a number from 1 to 65535.');
  const socket = new WebSocket(`ws://127.0.0.1:${port}/`);
  const stream = streams.push(socket) - 1;
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => send('receive', stream, `port ${port}`, data);
  socket.onclose = () => send('ended', stream);
  socket.onerror = () =>
    send('report', `No live trace on port ${port}. Start twinpad with --live ${port} --live-origin ${location.origin}`);
  socket.onopen = () => (socket.onerror = null);
}

worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
  const { view, model, scrubbed, unwanted } = data;
  if (unwanted !== undefined) return streams[unwanted].close();
  drawView(view, model);
  if (view === 'detail') return drawPictures(model);
  drawMarks(model.marks ?? []);
  slider.max = model.last;
  slider.setAttribute('aria-valuetext', model.moment ?? '');
  if (scrubbed === scrubs) slider.value = model.place;
};
worker.onerror = () => drawView('inspector', { error: 'The Inspector has stopped. Reload the page.' });

// The player opens this page for a trace that was dropped on it, and sends the file when asked.
onmessage = ({ origin, data }) => origin === location.origin && data instanceof File && open([data]);
opener?.postMessage('ready');

slider.oninput = () => scrub(slider.valueAsNumber);
picker.onchange = () => {
  open(picker.files ?? []);
  picker.value = '';
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  event.preventDefault();
  open(event.dataTransfer?.files ?? []);
};

document.querySelector('#ask-port')?.addEventListener('click', () => {
  dialog.returnValue = '';
  dialog.showModal();
});
dialog.onclose = () => dialog.returnValue && connect(Number(portBox.value));

document.onchange = ({ target }) => {
  if (target instanceof HTMLSelectElement) send('choose', target.dataset.choose, target.value);
};
document.onclick = ({ target }) => {
  const control = /** @type {Element} */ (target).closest('[data-send], button[data-choose]');
  if (!(control instanceof HTMLElement)) return;
  const row = /** @type {HTMLElement | null} */ (control.closest('[data-row]'))?.dataset.row;
  const { choose, send: command, argument = row } = control.dataset;
  if (choose) send('choose', choose, row);
  else if (command === 'scrub') scrub(Number(row));
  else send(/** @type {Command} */ (command), Number(argument));
};
