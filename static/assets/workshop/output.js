// The pictures and the sound, and what is picked in a picture.
import { onView, send } from './link.js';

const VIEWERS = /** @type {const} */ (['patterns', 'nametables', 'sprites', 'palettes', 'beam']);

/** Sound starts this far ahead, so that a late frame leaves no gap, and never lags much more. */
const LEAD_SECONDS = 0.06;

const canvasOf = (/** @type {string} */ id) => /** @type {HTMLCanvasElement} */ (document.getElementById(id));

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Int8Array<ArrayBuffer>} rgba rows of the canvas's width
 */
function paint(canvas, rgba) {
  const image = new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length), canvas.width);
  if (canvas.height !== image.height) canvas.height = image.height;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(x: number, y: number) => void} pick
 */
function onPick(canvas, pick) {
  const scaled = (/** @type {number} */ part, /** @type {number} */ size) => Math.max(0, Math.min(size - 1, Math.floor(part * size)));
  canvas.onclick = ({ offsetX, offsetY }) => pick(scaled(offsetX / canvas.clientWidth, canvas.width), scaled(offsetY / canvas.clientHeight, canvas.height));
}

function watchSound() {
  const wanted = /** @type {HTMLInputElement} */ (document.getElementById('sound'));
  /** @type {AudioContext | undefined} */
  let context;
  let end = 0;
  onView('audio', ({ samples, rate }) => {
    if (!wanted.checked || samples.length === 0) return;
    context ??= new AudioContext({ sampleRate: rate });
    if (context.state === 'suspended') context.resume();
    if (end < context.currentTime) end = context.currentTime + LEAD_SECONDS;
    if (end > context.currentTime + 3 * LEAD_SECONDS) return;
    const levels = Float32Array.from(new Int16Array(samples.buffer), (level) => level / 0x8000);
    const buffer = new AudioBuffer({ length: levels.length, sampleRate: rate });
    buffer.copyToChannel(levels, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(end);
    end += buffer.duration;
  });
}

export function watchOutput() {
  onView('screen', ({ picture }) => paint(canvasOf('picture'), picture));
  onPick(canvasOf('picture'), (x, y) => send('roll.aim', x, y));
  onView('graphics', (model) => VIEWERS.forEach((name) => paint(canvasOf(name), model[name])));
  for (const name of VIEWERS) onPick(canvasOf(name), (x, y) => send('graphics.point', name, x, y));
  watchSound();

  // Setting a breakpoint draws the listings again too, and must leave them where they are.
  let centred = '';
  onView('code', ({ centre, hasLines }) => {
    if (centred === centre + hasLines) return;
    centred = centre + hasLines;
    for (const listing of document.querySelectorAll('.listing')) {
      const row = /** @type {HTMLElement | null} */ (listing.querySelector('[data-is=shown]') ?? listing.querySelector('[data-is=next]'));
      if (row) listing.scrollTop = row.offsetTop - (listing.clientHeight - row.offsetHeight) / 2;
    }
  });
}
