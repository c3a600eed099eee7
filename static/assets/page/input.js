// Forwards the keyboard and gamepads. What they mean is decided in Java.
import { wakeSpeaker } from './speaker.js';
import { onView, send } from './worker-link.js';

const GAMEPAD_POLL_MILLIS = 4;

/** Java takes each axis as a byte, in these steps from the centre to an end. */
const AXIS_STEPS = 28;

/**
 * Whether the focused control has its own use for this key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ code }) {
  const element = document.activeElement ?? document.body;
  if (code === 'Tab' || code === 'Escape' || element.matches('select, [type=search], [type=text]:not([readonly])')) return true;
  if (element.matches('[type=range], [role=log]')) return code.startsWith('Arrow');
  return element.matches('button, a, [type=checkbox], [type=file]') && (code === 'Enter' || code === 'Space');
}

/** Keys are bound by position, so they are labelled with what this keyboard prints there. */
async function labelKeys() {
  /** @type {Map<string, string>} */
  const labels = new Map();
  const learn = (/** @type {Iterable<[string, string]>} */ pairs) => {
    const news = [...pairs].filter(([code, key]) => /^\S$/.test(key) && !code.startsWith('Numpad') && !labels.has(code));
    news.forEach(([code, key]) => labels.set(code, key));
    if (news.length) send('binder.labelKeys', news.map(([code, key]) => `${code} ${key.toUpperCase()}`).join(' '));
  };
  // Only Chromium tells the layout. Elsewhere each key shows its letter when it is first pressed.
  addEventListener('keydown', ({ code, key, shiftKey, altKey }) => code && !shiftKey && !altKey && learn([[code, key]]), true);
  learn((await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => [])) ?? []);
}

function watchKeyboard() {
  /** @type {import('./bind.js').Model} */
  let keys = {};
  onView('keys', (model) => (keys = model));
  addEventListener('keydown', (event) => {
    const inDialog = document.querySelector('dialog[open]');
    if (event.code === 'Escape' && !inDialog) /** @type {HTMLElement} */ (event.target).blur();
    const wanted = keys.any ? event.code : keys.bound?.[event.code] && !inDialog;
    if (!wanted || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    event.preventDefault();
    if (!event.repeat) send('controls.key', event.code, true);
  });
  addEventListener('keyup', ({ code }) => (keys.any || keys.bound?.[code]) && send('controls.key', code, false));
}

/** @type {number[]} a hash of what was last sent for each gamepad */
const lastSent = [];

/** @param {number} axis */
const steps = (axis) => Math.round(axis * AXIS_STEPS);

function pollGamepads() {
  for (const gamepad of navigator.getGamepads()) {
    if (!gamepad) continue;
    let pressed = 0;
    for (let i = 0; i < 32; i++) if (gamepad.buttons[i]?.pressed) pressed |= 1 << i;
    if (pressed !== 0) wakeSpeaker();
    let state = pressed;
    for (const axis of gamepad.axes) state = (Math.imul(state, 257) + steps(axis)) | 0;
    if (state !== lastSent[gamepad.index]) send('controls.gamepad', gamepad.index, pressed, Int8Array.from(gamepad.axes, steps));
    lastSent[gamepad.index] = state;
  }
}

function watchGamepads() {
  let timer = 0;
  addEventListener('gamepadconnected', ({ gamepad }) => {
    send('controls.plug', gamepad.index, gamepad.id);
    lastSent.length = 0;
    timer ||= setInterval(pollGamepads, GAMEPAD_POLL_MILLIS);
  });
  addEventListener('gamepaddisconnected', ({ gamepad }) => send('controls.unplug', gamepad.index));
}

export function watchInput() {
  labelKeys();
  watchKeyboard();
  watchGamepads();
  const release = () => {
    send('controls.release');
    lastSent.length = 0;
  };
  addEventListener('blur', release);
  document.addEventListener('visibilitychange', release);
}
