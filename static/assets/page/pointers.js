// Forwards what pointers do: touches, the Zapper or paddle, and held buttons. What they mean is decided in Java.
import { screen, well } from './picture.js';
import { onView, send, sendNamed } from './worker-link.js';

const BUZZ_MILLIS = 8;

/**
 * Where a pointer is, from -1 to 1 across an element.
 * @param {PointerEvent} event
 * @param {Element} element
 */
function positionIn({ clientX, clientY }, element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [((clientX - left) / width) * 2 - 1, ((clientY - top) / height) * 2 - 1];
}

/** A thumb slides from button to button. One that began on the cross steers it from anywhere. */
function watchTouches() {
  const pad = /** @type {HTMLElement} */ (document.querySelector('.touch'));
  /** @type {Map<number, Element>} */
  const began = new Map();
  /** @param {PointerEvent} event */
  const touch = (event) => {
    const first = began.get(event.pointerId);
    if (!first) return;
    const under = first.closest('.cross') ?? document.elementFromPoint(event.clientX, event.clientY);
    const zone = under?.closest('[data-zone]') ?? pad;
    send('controls.touch', event.pointerId, zone.getAttribute('data-zone') ?? '', ...positionIn(event, zone));
  };
  pad.onpointerdown = (event) => {
    began.set(event.pointerId, /** @type {Element} */ (event.target));
    touch(event);
  };
  addEventListener('pointermove', touch);
  for (const end of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    addEventListener(end, ({ pointerId }) => began.delete(pointerId) && send('controls.lift', pointerId));
  }
  pad.oncontextmenu = (event) => event.preventDefault();

  let haptics = false;
  onView('preferences', (preferences) => (haptics = preferences.haptics));
  onView('touched', () => haptics && navigator.vibrate?.(BUZZ_MILLIS));
}

function watchAim() {
  let attached = false;
  onView('game', ({ aimed }) => well.classList.toggle('aiming', (attached = Boolean(aimed))));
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
    const hold = (/** @type {boolean} */ held) => sendNamed(button.dataset.hold, ...(button.dataset.row ? [button.dataset.row] : []), held);
    button.onpointerdown = (event) => {
      event.stopPropagation(); // It is no shot at the picture under the button.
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

export function watchPointers() {
  watchAim();
  watchHeldButtons();
  watchScrubber();
  watchTouches();
}
