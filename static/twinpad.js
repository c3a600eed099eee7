// Twinpad's JavaScript API: a NES that any page or Node can run, frame by frame, and <twinpad-player>.
import { defineElement } from './assets/element/element.js';
import { openConsole } from './assets/api/console.js';

if (globalThis.customElements && !customElements.get('twinpad-player')) {
  defineElement(new URL('embed.html', import.meta.url));
}

/** @type {import('./twinpad.js').createConsole} */
export const createConsole = openConsole;

/** @type {import('./twinpad.js').Pad} */
export const Pad = Object.freeze({ A: 1, B: 2, SELECT: 4, START: 8, UP: 16, DOWN: 32, LEFT: 64, RIGHT: 128 });
