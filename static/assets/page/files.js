// Files on their way in, by picker or by drop, and on their way out.
import { drawView } from './bind.js';
import { onView, send, sendNamed } from './worker-link.js';

/**
 * The files go as one batch, so that the player can open a game before the save that came with it.
 * @param {Iterable<File>} files
 */
function open(files, command = 'files.open') {
  const batch = [...files];
  for (const file of batch) send('files.add', file.name, file);
  if (batch.length > 0) sendNamed(command);
}

/**
 * @param {string} name
 * @param {string} url of one of the relay's own games
 */
export async function openServed(name, url) {
  drawView('busy', { text: `Fetching ${name}…` });
  const content = await fetch(url).then((response) => (response.ok ? response.blob() : null)).catch(() => null);
  drawView('busy', {});
  if (content) send('files.add', name, content);
  else send('files.unreadable', name);
  send('files.open');
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function watchFiles() {
  for (const picker of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll('[type=file]'))) {
    const take = () => {
      open(picker.files ?? [], picker.dataset.opens);
      picker.value = '';
      picker.blur();
    };
    picker.onchange = take;
    take(); // A quick hand may have picked a file before this script ran.
  }

  const veil = /** @type {HTMLElement} */ (document.querySelector('.drop'));
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    veil.hidden = false;
  };
  document.ondragleave = (event) => (veil.hidden ||= event.relatedTarget === null);
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    veil.hidden = true;
    open(event.dataTransfer.files);
  };

  onView('inspect', ({ name, file }) => {
    const inspector = window.open('inspector.html');
    addEventListener('message', ({ source }) => source === inspector && inspector?.postMessage(new File([file], name)));
  });
  onView('download', ({ name, file }) => download(name, new Blob([file])));
}
