// The keys that work anywhere on the page but in a text field.
import { onView, send } from './link.js';

/** The bits of a pad, under the player's usual keys. */
const PAD = new Map(Object.entries({ KeyX: 0, KeyZ: 1, ShiftLeft: 2, ShiftRight: 2, Enter: 3, ArrowUp: 4, ArrowDown: 5, ArrowLeft: 6, ArrowRight: 7 }));

/** @type {Record<string, import('./link.js').Command>} With Shift, each goes backwards. */
const STEPS = { i: 'moves.step', o: 'moves.over', u: 'moves.out', r: 'moves.run' };

export function watchKeys() {
  let recording = false;
  onView('status', (status) => (recording = status.recording && status.playing));

  /** @param {KeyboardEvent} event */
  const isOurs = (event) => !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector('[type=text]:focus, dialog[open]');

  // The pad comes before the piano roll and before a button that has the focus.
  for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
    addEventListener(type, (event) => {
      const bit = PAD.get(event.code);
      if (bit === undefined || (type === 'keydown' && !(recording && isOurs(event)))) return;
      if (!event.repeat) send('transport.hold', bit, type === 'keydown');
      if (!recording) return;
      event.preventDefault();
      event.stopPropagation();
    }, true);
  }
  addEventListener('blur', () => send('transport.letGo'));

  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || !isOurs(event)) return;
    const key = event.key.toLowerCase();
    if (STEPS[key]) send(STEPS[key], event.shiftKey ? -1 : 1);
    else if (key === ',' || key === '.') send('moves.frame', key === ',' ? -1 : 1);
    else if (key === 'p') send('transport.togglePlay');
    else if (key === 'escape') send('moves.stop');
    else return;
    event.preventDefault();
  });
}
