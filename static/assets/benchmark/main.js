// The benchmark's page. It measures on the main thread, the one that a browser's tools can slow.
import { drawView } from '../page/bind.js';
import { measure } from './measure.js';

const FRAME_MILLIS = 16;

const { createConsole } = await import(new URL('twinpad.js', document.baseURI).href);
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
const progressBar = /** @type {HTMLProgressElement} */ (document.querySelector('progress'));

/**
 * @param {number} frame milliseconds for one frame with picture and sound
 * @param {number} tick milliseconds for netplay's worst case
 */
function judge(frame, tick) {
  if (tick < FRAME_MILLIS) return 'This device is good enough, alone and with friends: it can roll back eight frames between two pictures.';
  if (frame > FRAME_MILLIS) return 'This device is too slow for this game. Close other tabs, turn off the battery saver, or try another browser.';
  return 'This device is good enough to play alone. It cannot always roll back eight frames between two pictures, so with distant friends '
    + 'it adds input delay and may stutter.';
}

/** @param {Awaited<ReturnType<typeof measure>>} result */
function describe({ backend, frameMillis, stateMillis, tickMillis }) {
  const speed = (/** @type {number} */ millis) => `${Math.round(1000 / millis)} frames/s`;
  const share = Math.round((100 * stateMillis) / frameMillis.visible);
  const figures = {
    'Back end': backend === 'wasm' ? 'WebAssembly' : 'JavaScript',
    'With picture and sound': speed(frameMillis.visible),
    'Without them, as when frames are run again': speed(frameMillis.blind),
    'JavaScript fallback': speed(frameMillis.fallback),
    'Snapshot, hash and restore': `${Math.round(stateMillis * 1000)} µs (${share}% of a frame)`,
    'Worst netplay tick, median': `${tickMillis.median.toFixed(1)} ms`,
    'Worst netplay tick, 99th percentile': `${tickMillis.percentile99.toFixed(1)} ms`,
  };
  return {
    rows: Object.entries(figures).map(([id, value]) => ({ id, value })),
    verdict: judge(frameMillis.visible, tickMillis.percentile99),
  };
}

/**
 * @param {Uint8Array} rom
 * @param {Record<string, import('./measure.js').Step>} peers
 */
async function benchmark(rom, peers = {}) {
  drawView('benchmark', { running: true, progress: 0, rows: [] });
  try {
    const result = await measure({ createConsole, rom, screen, peers, progress: (part) => (progressBar.value = part) });
    drawView('benchmark', describe(result));
    return result;
  } catch (error) {
    drawView('benchmark', { verdict: /** @type {Error} */ (error).message, rows: [] });
    return undefined;
  }
}

/** @param {Response | File} source */
const runOn = async (source) => benchmark(new Uint8Array(await source.arrayBuffer()));

document.querySelector('button')?.addEventListener('click', async () => runOn(await fetch('game/builtin.nes')));
document.querySelector('input')?.addEventListener('change', ({ target }) => {
  const file = /** @type {HTMLInputElement} */ (target).files?.[0];
  if (file) runOn(file);
});
Object.assign(window, { benchmark });
