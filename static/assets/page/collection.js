// Adds a folder or an archive of many files, one at a time, with progress and a way to stop.
// It is loaded on demand, so it is handed the page's link to the Worker.

/** @typedef {File | FileSystemEntry} Source */
/** @typedef {Pick<import('./worker-link.js'), 'send' | 'onView'> & Pick<import('./bind.js'), 'drawView'>} Link */

/** Every dump that is known makes less than half of this. It also ends an archive that holds itself. */
const MOST_FILES = 50_000;
const LARGEST_ARCHIVE_BYTES = 1 << 30;
/** What systems and archivers leave beside a user's files. */
const LITTER = /(^|\/)(\.[^/]*|Thumbs\.db|desktop\.ini)$|(^|\/)__MACOSX\/|\/$/i;

/** @type {{ source: Source, unpacks: (file: File) => boolean }[]} */
let queue = [];
let running = false;

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<FileSystemEntry[]>}
 */
async function entriesOf(folder) {
  const reader = folder.createReader();
  const all = [];
  // A reader gives a hundred or so at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return all;
    all.push(...some);
  }
}

/**
 * Unpacks in a Worker of its own, so that the game goes on.
 * @param {File} archive
 * @param {AbortSignal} signal
 * @param {(name: string, cause: string) => void} skip
 * @returns {Promise<File[]>}
 */
function unpack(archive, signal, skip) {
  const script = JSON.stringify(new URL('../worker/unpacker.js', import.meta.url));
  const url = URL.createObjectURL(new Blob([`import ${script};`], { type: 'text/javascript' }));
  const worker = new Worker(new URL(import.meta.url).origin === origin ? JSON.parse(script) : url, { type: 'module' });
  /** @type {File[]} */
  const files = [];
  return new Promise((resolve) => {
    const end = (/** @type {string} */ cause) => {
      worker.terminate();
      URL.revokeObjectURL(url);
      if (cause) skip(archive.name, cause);
      resolve(files);
    };
    signal.onabort = () => end('');
    worker.onerror = () => end('This archive could not be unpacked here. Unpack it, and add its folder.');
    worker.onmessage = ({ data: { name, content, cause } }) => {
      if (name === undefined) end(cause);
      else if (cause) skip(name, cause);
      else if (!LITTER.test(name) && files.push(new File([content], name.slice(name.lastIndexOf('/') + 1))) > MOST_FILES) end('');
    };
    worker.postMessage(archive);
  });
}

/** @param {Link} link */
async function run({ send, onView, drawView }) {
  const stop = new AbortController();
  /** @type {HTMLElement} */ (document.getElementById('stop-collecting')).onclick = () => stop.abort();
  /** @type {(name: string, cause: string) => void} */
  const skip = (name, cause) => send('collection.skip', name, cause);
  let done = 0;
  for (let next; !stop.signal.aborted && (next = queue.shift()); ) {
    const { source, unpacks } = next;
    if (done >= MOST_FILES) {
      skip(`${source.name} and the rest`, `At most ${MOST_FILES} files are added at a time. Add the rest in another go.`);
      break;
    }
    if (LITTER.test(source.name)) continue;
    try {
      if (!(source instanceof File)) {
        const found = source.isDirectory
          ? await entriesOf(/** @type {FileSystemDirectoryEntry} */ (source))
          : [await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (source).file(resolve, reject))];
        queue = [...found.map((each) => ({ source: each, unpacks })), ...queue];
      } else if (!unpacks(source)) {
        const all = done + queue.length + 1;
        drawView('collecting', { text: `Adding file ${done + 1} of ${all}…`, progress: done++ / all });
        send('collection.add', source.name, source);
        send('collection.catchUp');
        await new Promise((resolve) => onView('caughtUp', resolve, { once: true }));
      } else if (source.size > LARGEST_ARCHIVE_BYTES) {
        skip(source.name, 'This archive is larger than 1 GiB. Unpack it, and add its folder.');
      } else {
        drawView('collecting', { text: `Unpacking ${source.name}…`, progress: -1 });
        queue = queue.concat((await unpack(source, stop.signal, skip)).map((file) => ({ source: file, unpacks: () => false })));
      }
    } catch {
      send('collection.unreadable', source.name);
    }
  }
  queue = [];
  running = false;
  drawView('collecting', {});
  send(stop.signal.aborted ? 'collection.cancel' : 'collection.open');
}

/**
 * Files that come while others are being added join those.
 * @param {Source[]} sources
 * @param {(file: File) => boolean} unpacks
 * @param {Link} link
 */
export function collect(sources, unpacks, link) {
  queue = queue.concat(sources.map((source) => ({ source, unpacks })));
  if (!running) {
    running = true;
    run(link);
  }
}
