// Forwards the keyboard, gamepads and touches. What they mean is decided in Java.
import { onView, send } from './worker-link.js';

const GAMEPAD_POLL_MILLIS = 4;

/**
 * Whether the focused control has its own use for this key.
 * @param {KeyboardEvent} event
 */
function belongsToPage({ target, code }) {
  const element = /** @type {Element} */ (target);
  if (element.closest('dialog, select, [type=text]:not([readonly])')) return true;
  if (element.matches('[type=range], [role=log]')) return code.startsWith('Arrow');
  return element.matches('button, a, [type=checkbox], [type=file]') && (code === 'Enter' || code === 'Space');
}

function watchKeyboard() {
  /** @type {Record<string, boolean>} */
  let bound = {};
  onView('keys', (keys) => (bound = keys));
  addEventListener('keydown', (event) => {
    if (event.code === 'Escape') /** @type {HTMLElement} */ (event.target).blur();
    if (!bound[event.code] || event.ctrlKey || event.metaKey || event.altKey || belongsToPage(event)) return;
    event.preventDefault();
    if (!event.repeat) send('controls.key', event.code, true);
  });
  addEventListener('keyup', (event) => bound[event.code] && send('controls.key', event.code, false));
}

/** Keys are bound by position, so they are labelled with what this keyboard prints there. */
async function labelKeys() {
  const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => undefined);
  for (const key of document.querySelectorAll('[data-key]')) {
    key.textContent = layout?.get(key.getAttribute('data-key'))?.toUpperCase() ?? key.textContent;
  }
}

/** @type {number[]} what was last sent for each gamepad, packed into one number */
const lastSent = [];

function pollGamepads() {
  for (const gamepad of navigator.getGamepads()) {
    if (!gamepad) continue;
    let pressed = 0;
    for (let i = 0; i < 16; i++) if (gamepad.buttons[i]?.pressed) pressed |= 1 << i;
    const x = Math.round((gamepad.axes[0] ?? 0) * 16);
    const y = Math.round((gamepad.axes[1] ?? 0) * 16);
    const state = pressed | ((x & 63) << 16) | ((y & 63) << 22);
    if (state !== lastSent[gamepad.index]) send('controls.gamepad', gamepad.index, pressed, x / 16, y / 16);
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

/**
 * Where a pointer is, from -1 to 1 across an element.
 * @param {PointerEvent} event
 * @param {Element} element
 */
function positionIn({ clientX, clientY }, element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [((clientX - left) / width) * 2 - 1, ((clientY - top) / height) * 2 - 1];
}

function watchTouches() {
  for (const zone of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-zone]'))) {
    /** @param {PointerEvent} event */
    const touch = (event) => send('controls.touch', event.pointerId, zone.dataset.zone, ...positionIn(event, zone));
    zone.onpointerdown = (event) => {
      zone.setPointerCapture(event.pointerId);
      touch(event);
    };
    zone.onpointermove = (event) => zone.hasPointerCapture(event.pointerId) && touch(event);
    zone.onpointerup = zone.onpointercancel = (event) => send('controls.lift', event.pointerId);
    zone.oncontextmenu = (event) => event.preventDefault();
  }
}

function watchZapper() {
  const screen = /** @type {HTMLElement} */ (document.getElementById('screen'));
  const well = /** @type {HTMLElement} */ (screen.parentElement);
  let attached = false;
  onView('game', ({ zapper }) => well.classList.toggle('aiming', (attached = Boolean(zapper))));
  well.onpointerdown = well.onpointermove = well.onpointerup = (event) => {
    if (attached) send('controls.aim', ...positionIn(event, screen), event.buttons !== 0);
  };
  // A lifted finger leaves the gun where it was, because the game looks for light after the shot.
  well.onpointerleave = (event) => {
    if (attached && event.pointerType === 'mouse') send('controls.aim', ...positionIn(event, screen), false);
  };
}

/** Buttons that act for as long as they are held, by pointer or by key. */
function watchHeldButtons() {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-hold]'))) {
    const hold = (/** @type {boolean} */ held) => send(button.dataset.hold ?? '', held);
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      hold(true);
    };
    button.onkeydown = ({ code, repeat }) => void ((code === 'Enter' || code === 'Space') && !repeat && hold(true));
    button.onlostpointercapture = button.onkeyup = button.onblur = () => hold(false);
    button.oncontextmenu = (event) => event.preventDefault();
  }
}

/** The small picture over the timeline follows the pointer, or else the slider's thumb. */
function watchScrubber() {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector('.scrubber input'));
  const preview = (/** @type {number} */ part) => {
    slider.parentElement?.style.setProperty('--part', String(part));
    send('playback.preview', part);
  };
  slider.onpointermove = (event) => preview(Math.min(1, Math.max(0, (positionIn(event, slider)[0] + 1) / 2)));
  slider.oninput = () => preview((slider.valueAsNumber - Number(slider.min)) / (Number(slider.max) - Number(slider.min)));
}

export function watchInput() {
  watchZapper();
  watchHeldButtons();
  watchScrubber();
  watchKeyboard();
  watchGamepads();
  watchTouches();
  labelKeys();
  const release = () => {
    send('controls.release');
    lastSent.length = 0;
  };
  addEventListener('blur', release);
  document.addEventListener('visibilitychange', release);
}
