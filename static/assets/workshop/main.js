// Starts the workshop's page: finds what it is to open, and forwards files, clicks and forms.
import { watchKeys } from './keys.js';
import { onView, send, showTrouble } from './link.js';
import { watchOutput } from './output.js';
import { keepProjects, resumeProject } from './projects.js';
import { followBuilds } from './rebuilds.js';
import { watchRoll } from './roll.js';

/** @typedef {import('./link.js').Command} Command */

const element = (/** @type {string} */ selector) => /** @type {HTMLInputElement & HTMLDialogElement} */ (document.querySelector(selector));

/** @param {Iterable<File>} files */
function open(files) {
  for (const file of files) send('files.add', file.name, file);
  send('files.open');
}

function watchFiles() {
  const picker = element('[type=file]');
  picker.onchange = () => {
    if (picker.files?.length) open(picker.files);
    picker.value = '';
  };
  picker.onchange(new Event('change')); // A quick hand may have picked a file before this script ran.
  onView('export', ({ label, file }) => {
    const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(new Blob([file])), download: label });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

/**
 * A command takes the id of the row that its element is in, if any, and then the element's values.
 * @param {HTMLElement} control
 * @param {...unknown} values
 */
function forward(control, ...values) {
  const row = control.closest('[data-row]')?.getAttribute('data-row');
  return send(/** @type {Command} */ (control.dataset.send), ...(row ? [row] : []), ...values);
}

/** @param {HTMLElement | null} button whose argument is a number or the name of a constant */
function argumentOf(button) {
  const argument = button?.dataset.argument;
  if (!argument) return [];
  return [Number.isNaN(Number(argument)) ? argument : Number(argument)];
}

function watchControls() {
  document.addEventListener('click', ({ target }) => {
    const button = /** @type {Element} */ (target).closest('button');
    if (button?.dataset.send) forward(button, ...argumentOf(button));
  });
  document.addEventListener('change', ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (field.dataset.send) forward(field, field.type === 'checkbox' ? field.checked : field.value);
  });
  document.addEventListener('submit', async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.send) return;
    event.preventDefault();
    const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll('input, select')]);
    // What is refused stays in its field, to be put right.
    if (await forward(form, ...fields.map(({ value }) => value), ...argumentOf(event.submitter)) && 'clears' in form.dataset) form.reset();
  });
  const scrubber = element('#scrubber');
  scrubber.oninput = () => send('moves.scrub', scrubber.valueAsNumber);
  element('#show-exports').onclick = () => element('#exports').showModal();
  element('#delete-take').onclick = () => confirm('Delete this take for good?') && send('roll.deleteTake');
  onView('status', ({ title }) => (document.title = `${title} · Workshop · Twinpad`));
}

/** The player that opened this page offers its game, as it stood at the click. */
async function takeOverFromPlayer() {
  let offer;
  try {
    offer = opener?.twinpad?.handover;
  } catch {
    return; // Another site has opened this page.
  }
  const { game, file, state, frame, cause } = (await offer) ?? {};
  if (game) await send('files.takeOver', game, file, state, frame);
  else if (cause) send('workshop.refuse', cause);
}

watchControls();
watchKeys();
watchOutput();
watchRoll();
keepProjects();
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  event.preventDefault();
  if (event.dataTransfer?.files.length) open(event.dataTransfer.files);
};
if (!(await resumeProject())) await takeOverFromPlayer();
watchFiles();
followBuilds(({ game, files }) => {
  for (const file of [game, ...files]) send('files.add', file.name, file);
  return send('files.openBuild', game.name);
}, true).catch(() => showTrouble('This page no longer follows new builds. Reload it.'));
