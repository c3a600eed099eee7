// Runs the Java workshop away from the page's thread, since a search or a replay can take seconds.
import { fetchCartridges, javaBytes } from '../core/backend.js';

async function start() {
  const [core, game, cartridges] = await Promise.all([
    import(new URL('../core/workshop.js', import.meta.url).href),
    fetch(new URL('../game/builtin.nes', import.meta.url)).then((response) => response.arrayBuffer()),
    fetchCartridges(),
  ]);
  const show = (/** @type {string} */ view, /** @type {object} */ model) => postMessage({ view, model });
  return core.createWorkshop(show, javaBytes(game), cartridges);
}

/** @param {unknown} error a refusal of Java's has its sentence as the message */
const sentenceOf = (error) => (error instanceof Error ? error.message : String(error));

let timer = 0;

/**
 * Work waits behind the commands that have come in, so a burst of them is drawn once.
 * @param {any} workshop
 * @param {number} delay
 */
function workAfter(workshop, delay) {
  timer ||= setTimeout(() => {
    timer = 0;
    try {
      const sleep = workshop.work();
      if (sleep >= 0) workAfter(workshop, sleep);
    } catch (error) {
      workshop.refuse(sentenceOf(error));
      workshop.work();
      workAfter(workshop, 0);
    }
  }, delay);
}

/**
 * @param {any} workshop
 * @param {any[]} message
 */
async function obey(workshop, [command, ...values]) {
  const [part, method] = command.split('.');
  const [name, file] = values;
  if (file instanceof Blob) {
    workshop.files().check(name, file.size);
    values[1] = javaBytes(await file.arrayBuffer().catch(() => Promise.reject(new Error(`${name} cannot be read. Open files, not a folder.`))));
  }
  workshop.begin(command);
  (part === 'workshop' ? workshop : workshop[part]())[method](...values);
}

const starting = start();
/** @type {Promise<unknown>} */
let previous = starting.then((workshop) => workAfter(workshop, 0));

// Commands keep their order, also while a file is read.
onmessage = ({ data: [number, ...message] }) => {
  previous = previous.then(async () => {
    const workshop = await starting;
    const done = await obey(workshop, message).then(() => true, (error) => workshop.refuse(sentenceOf(error)) ?? false);
    postMessage({ answers: number, done });
    workAfter(workshop, 0);
  });
};
addEventListener('unhandledrejection', (event) => reportError(event.reason));
