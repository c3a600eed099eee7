// Runs the Java inspector away from the page's thread, since a replay can take seconds.
import { javaBytes } from '../core/backend.js';

/** A burst of commands is drawn once. The detail waits longer, for a scrub to come to rest. */
const DRAW_DELAY = 30;
const DETAIL_DELAY = 150;

let scrubbed = 0;
let drawTimer = 0;
let detailTimer = 0;

async function start() {
  const [core, game] = await Promise.all([
    import(new URL('../core/inspector.js', import.meta.url).href),
    fetch(new URL('../game/builtin.nes', import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  const show = (/** @type {string} */ view, /** @type {object} */ model) => postMessage({ view, model, scrubbed });
  return core.createInspector(show, javaBytes(game));
}

/**
 * @param {any} inspector
 * @param {any[]} command
 */
async function obey(inspector, [method, ...values]) {
  if (method === 'open') {
    const [name, file] = values;
    const content = inspector.accepts(name, file.size) && (await file.arrayBuffer().catch(() => inspector.report(`${name} cannot be read.`)));
    if (content) inspector.open(name, javaBytes(content));
  } else if (method === 'receive') {
    const [stream, label, bytes] = values;
    if (!inspector.receive(stream, label, javaBytes(bytes))) postMessage({ unwanted: stream });
  } else {
    if (method === 'scrub') scrubbed++;
    inspector[method](...values);
  }
}

/**
 * @param {any} inspector
 * @param {boolean} byHand a stream's bytes must not put the detail off for ever
 */
function redraw(inspector, byHand) {
  drawTimer ||= setTimeout(() => {
    drawTimer = 0;
    inspector.draw();
  }, DRAW_DELAY);
  if (byHand) {
    clearTimeout(detailTimer);
    detailTimer = setTimeout(() => inspector.drawDetail(), DETAIL_DELAY);
  }
}

const starting = start();
/** @type {Promise<unknown>} */
let previous = starting;
const heard = new Set();

// Commands keep their order, also while a file is read.
onmessage = ({ data: command }) => {
  previous = previous.then(async () => {
    const inspector = await starting;
    const [method, stream] = command;
    await obey(inspector, command);
    redraw(inspector, method !== 'receive' || !heard.has(stream));
    if (method === 'receive') heard.add(stream);
  });
};
addEventListener('unhandledrejection', (event) => reportError(event.reason));
