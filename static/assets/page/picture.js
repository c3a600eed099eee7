// How large the picture is on the page, and copies of it.
import { download } from './files.js';
import { onView, send } from './worker-link.js';

const WIDTH = 256;
const HEIGHT = 240;
const OVERSCAN_LINES = 16;

/** Viewers and video codecs blur small pixels. */
const COPY_SCALE = 3;

/** From this scale up, nobody sees that some pixels are one dot wider than others. */
const COARSE_SCALE = 5;

export const screen = /** @type {HTMLCanvasElement} */ (document.getElementById('screen'));
export const well = /** @type {HTMLElement} */ (screen.closest('.well'));

/** A canvas, and a function that copies a picture to it, enlarged. */
export function createCopy() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH * COPY_SCALE, height: HEIGHT * COPY_SCALE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  context.imageSmoothingEnabled = false;
  return { canvas, update: (picture = screen) => context.drawImage(picture, 0, 0, canvas.width, canvas.height) };
}

/**
 * At a scale between whole numbers, the Worker enlarges by a whole number and the browser smooths
 * only the rest, so pixels stay both even and sharp.
 * @param {Record<string, boolean>} preferences
 */
function fit({ wholeScale, widePixels, cropOverscan, crt }) {
  const shape = widePixels ? 8 / 7 : 1;
  const lines = HEIGHT - (cropOverscan ? OVERSCAN_LINES : 0);
  const room = Math.min(well.clientWidth / WIDTH / shape, well.clientHeight / lines) * devicePixelRatio;
  if (room === 0) return;
  const scale = wholeScale && room >= 1 ? Math.floor(room) : room;
  const even = (Number.isInteger(scale) && !widePixels) || scale >= COARSE_SCALE;
  well.style.setProperty('--line-height', `${scale / devicePixelRatio}px`);
  well.style.setProperty('--columns', String(WIDTH * shape));
  well.style.setProperty('--lines', String(lines));
  well.classList.toggle('crt', crt);
  screen.style.imageRendering = even && !crt ? 'pixelated' : 'auto';
  send('devices.enlarge', crt ? 2 : even ? 1 : Math.max(2, Math.floor(scale)));
}

export function watchPicture() {
  /** @type {Record<string, boolean>} */
  let preferences = { crt: false };
  onView('preferences', (model) => fit((preferences = model)));
  new ResizeObserver(() => fit(preferences)).observe(well);
  onView('screenshot', ({ name }) => {
    const { canvas, update } = createCopy();
    update();
    canvas.toBlob((png) => png && download(`${name}.png`, png));
  });
}
