// Files on their way in, by picker or by drop, and on their way out.
import { drawView } from './bind.js';
import { onView, send, sendNamed } from './worker-link.js';

/** More files than this, or a larger archive, take long enough to need progress and a way to stop. */
const MOST_AT_ONCE = 8;
const LARGE_ARCHIVE_BYTES = 8 << 20;

/** @param {File} file */
const isLargeArchive = ({ name, size }) => size > LARGE_ARCHIVE_BYTES && /\.(zip|7z)$/i.test(name);

/**
 * @param {import('./collection.js').Source[]} sources
 * @param {(file: File) => boolean} unpacks whether a file is added as what it holds
 */
async function collect(sources, unpacks) {
  /** @type {import('./collection.js') | undefined} */
  const module = await import(new URL('collection.js', import.meta.url).href).catch(() => send('player.partMissing'));
  module?.collect(sources, unpacks, { send, onView, drawView });
}

/**
 * The files go as one batch, so that the player can open a game before the save that came with it.
 * @param {Iterable<File>} files
 * @param {string} [command] what opens the batch
 */
function open(files, command) {
  const batch = [...files];
  if (!command && (batch.length > MOST_AT_ONCE || batch.some(isLargeArchive))) {
    collect(batch, isLargeArchive);
  } else if (batch.length > 0) {
    for (const file of batch) send('files.add', file.name, file);
    sendNamed(command ?? 'files.open');
  }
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
      picker.closest('dialog')?.close();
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
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some(({ isDirectory }) => isDirectory)) collect(entries, isLargeArchive);
    else open(event.dataTransfer.files);
  };

  onView('unpack', ({ name, file }) => {
    const archive = new File([file], name);
    collect([archive], (each) => each === archive);
  });
  onView('inspect', ({ name, file }) => {
    const inspector = window.open('inspector.html');
    addEventListener('message', ({ source }) => source === inspector && inspector?.postMessage(new File([file], name)));
  });
  onView('download', ({ name, file }) => download(name, new Blob([file])));
}
