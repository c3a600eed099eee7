// Forwards what is done to elements with data-send, and does what is the page's own business.
import { openServed } from './files.js';
import { askForName } from './home.js';
import { install } from './installed.js';
import { awaitAnswer } from './bind.js';
import { closeSheet, showMenu, toggleDeck, toggleFullscreen, toggleMenu } from './layers.js';
import { diagnostics, onView, send, sendNamed } from './worker-link.js';

/**
 * The clipboard API is missing on plain HTTP, where only a selection can be copied.
 * @param {string} text
 */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const holder = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen' });
  document.body.append(holder);
  holder.select();
  const copied = document.execCommand('copy');
  holder.remove();
  if (!copied) throw new Error('The browser refused to copy.');
}

/** @param {string} text */
const copyAndTell = (text) => copy(text).then(() => true, () => false).then((done) => send('player.copied', done));

/** @param {'handOver' | 'follow'} job */
const askWorkshop = (job) => import(new URL('../workshop/player.js', import.meta.url).href).then((part) => part[job]({ send, onView, diagnostics }));

const cheatForm = /** @type {HTMLFormElement} */ (document.getElementById('cheat-form'));
const inviteLink = () => /** @type {HTMLInputElement} */ (document.getElementById('invite-link')).value;

/** @param {string} id */
const showDialog = (id) => /** @type {HTMLDialogElement} */ (document.getElementById(id)).showModal();

/** @type {Record<string, (button: HTMLElement) => void>} */
const PAGE_ACTIONS = {
  toggleMenu,
  closeSheet,
  toggleDeck,
  toggleFullscreen,
  askForName,
  install: () => install() || showDialog('install'),
  showKeys: () => showDialog('keys'),
  closeDialog: (button) => button.closest('dialog')?.close(),
  copyInvite: () => copyAndTell(inviteLink()),
  // Closing the share sheet without sharing counts as an error too.
  shareInvite: () => navigator.share({ title: document.title, url: inviteLink() }).catch(() => {}),
  async showQrCode() {
    const qr = await import(new URL('qr.js', document.baseURI).href).catch(() => send('player.qrFailed'));
    if (!qr) return;
    document.querySelector('#qr path')?.setAttribute('d', qr.path(inviteLink()));
    showDialog('qr');
  },
  openWorkshop() {
    /** @type {any} */ (window).twinpad.handover = askWorkshop('handOver');
    open('workshop.html');
  },
  copyDiagnostics: async () => copyAndTell(JSON.stringify(await diagnostics(), null, 2)),
  openServedGame: (button) => openServed(button.textContent ?? '', button.parentElement?.dataset.row ?? ''),
};

/** @param {string} name */
function showPanel(name) {
  showMenu(true);
  for (const tab of document.querySelectorAll('.tabs [data-panel]')) {
    tab.setAttribute('aria-current', String(tab.getAttribute('data-panel') === name));
  }
  for (const section of document.querySelectorAll('.panel > section')) {
    section.toggleAttribute('hidden', section.id !== name);
  }
}

/**
 * A command takes the id of the row that its element is in, if any, and then the element's value.
 * @param {HTMLElement} element
 * @param {...unknown} values
 */
function forward(element, ...values) {
  const row = element.closest('[data-row]')?.getAttribute('data-row');
  sendNamed(element.dataset.send, ...(row ? [row] : []), ...values);
}

export function watchActions() {
  document.addEventListener('click', (event) => {
    const target = /** @type {Element} */ (event.target);
    const button = target.closest('button');
    // After a click, Enter must reach the game and not press the same control again.
    if (event.detail > 0) /** @type {HTMLElement | null} */ (target.closest('button, [type=checkbox], [type=range]'))?.blur();
    if (!button) return;
    forward(button);
    if (button.dataset.panel) showPanel(button.dataset.panel);
    if (button.dataset.do) PAGE_ACTIONS[button.dataset.do](button);
  });
  document.addEventListener('input', (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.type === 'range') forward(field, field.valueAsNumber);
  });
  document.addEventListener('change', (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.matches('select, [type=checkbox]')) awaitAnswer(event);
    if (field.dataset.flag) send('preferences.setFlag', field.dataset.flag, field.checked);
    else if (field.type !== 'range') forward(field, field.type === 'checkbox' ? field.checked : field.value);
  });
  watchPointerFocus();
  document.addEventListener('submit', (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    forward(form, form.querySelector('input')?.value);
    if (form !== cheatForm) form.reset();
    form.querySelector('input')?.blur();
    if (form.method === 'dialog') form.closest('dialog')?.close();
  });
  // A code that is refused stays in its field, to be put right.
  let cheatCount = 0;
  onView('game', ({ cheats }) => {
    if (cheats.length > cheatCount) cheatForm.reset();
    cheatCount = cheats.length;
  });
  // The sides are the game's, and the one that is in the drive changes as it is played.
  const drive = /** @type {HTMLSelectElement} */ (document.getElementById('side'));
  onView('playback', ({ side }) => drive.value !== String(side) && (drive.value = side));
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.oncancel = () => sendNamed(dialog.dataset.cancel);
  }
  onView('relay', ({ watching }) => watching && askWorkshop('follow'));
  onView('act', ({ action }) => PAGE_ACTIONS[action](document.body));
  document.querySelector('[data-do=shareInvite]')?.toggleAttribute('hidden', !navigator.share);
}

/** A slider or a menu that was reached by pointer gives the keys back to the game, changed or not. */
function watchPointerFocus() {
  /** @type {EventTarget | null} */
  let pointedAt = null;
  /** @param {Event} event */
  const letGo = ({ target }) => {
    const field = /** @type {HTMLElement} */ (target);
    if (field.contains(/** @type {Node | null} */ (pointedAt))) field.blur();
    pointedAt = null;
  };
  document.addEventListener('pointerdown', ({ target }) => (pointedAt = target));
  document.addEventListener('change', letGo);
  addEventListener('keydown', (event) => event.target instanceof HTMLSelectElement && event.code !== 'Tab' && letGo(event), true);
}
