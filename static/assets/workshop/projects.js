// Keeps each project in the browser as it changes, so that no reload or closed tab loses an edit.
import { drawPane, onView, send, showTrouble } from './link.js';

/** @typedef {{ id: string, edition: number, date: number, title: string, text: string, hasOwnWork: boolean }} Entry */

const KEEP_DELAY_MILLIS = 400;
const KEEP_IN_PLAY_MILLIS = 10_000;

/** Of the projects that were only looked at, so many are kept. */
const MOST_UNEDITED = 5;

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** The stored project that this tab goes on with, and the Worker's number for it. */
let own = { id: '', edition: 0, number: -1 };

/** @type {Entry | undefined} one that has been sent to the Worker, whose next new project it is */
let resuming;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @param {IDBTransactionMode} mode */
async function stores(mode) {
  opening ??= answerTo(Object.assign(indexedDB.open('twinpad-workshop'), {
    /** @this {IDBOpenDBRequest} */
    onupgradeneeded() {
      this.result.createObjectStore('entries', { keyPath: 'id' });
      this.result.createObjectStore('files');
    },
  }));
  const transaction = (await opening).transaction(['entries', 'files'], mode);
  const done = new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  return { entries: transaction.objectStore('entries'), files: transaction.objectStore('files'), done };
}

/**
 * @param {IDBObjectStore} entries
 * @returns {Promise<Entry[]>}
 */
const newestFirst = async (entries) => (await answerTo(entries.getAll())).sort((one, other) => other.date - one.date);

/** @param {import('./link.js').Model} project */
async function store({ number, file, title, text, hasOwnWork }) {
  if (number !== own.number) own = { id: resuming?.id ?? '', edition: resuming?.edition ?? 0, number };
  resuming = undefined;
  const { entries, files, done } = await stores('readwrite');
  const all = await newestFirst(entries);
  // If another tab has gone on from the same project, both are kept.
  const isOwn = all.some(({ id, edition }) => id === own.id && edition === own.edition);
  const entry = { id: isOwn ? own.id : crypto.getRandomValues(new Uint32Array(2)).join('-'), edition: own.edition + 1, date: Date.now(), title, text, hasOwnWork };
  entries.put(entry);
  files.put(file, entry.id);
  for (const { id } of all.filter((other) => !other.hasOwnWork && other.id !== entry.id).slice(MOST_UNEDITED)) {
    entries.delete(id);
    files.delete(id);
  }
  await done;
  own = { id: entry.id, edition: entry.edition, number };
  history.replaceState({ project: entry.id }, '');
}

/** @type {Promise<unknown>} */
let storing = Promise.resolve();

/** Resolves when all that the Worker has so far is stored. */
const keepNow = () => send('files.keep').then(() => storing);

/** @param {string} [id] by default, the project that this tab had before it was reloaded */
export async function resumeProject(id = history.state?.project) {
  if (!id) return false;
  const { entries, files } = await stores('readonly');
  const [entry, file] = await Promise.all([answerTo(entries.get(id)), answerTo(files.get(id))]);
  if (!entry || !(await send('files.resume', file))) return false;
  resuming = entry;
  await keepNow();
  return true;
}

async function list() {
  const all = await newestFirst((await stores('readonly')).entries);
  const rows = all.map((entry) => ({ ...entry, canDelete: entry.id !== own.id, openLabel: `Open ${entry.title}, ${entry.text}`, removeLabel: `Delete ${entry.title}, ${entry.text}` }));
  drawPane('project', { rows });
}

export function keepProjects() {
  let timer = 0;
  let unstored = false;
  let onlyInWorker = false;
  let keptAt = 0;
  onView('status', ({ playing, unkept }) => {
    onlyInWorker = unkept;
    // Writing a long movie would make play stutter.
    if (playing && Date.now() - keptAt < KEEP_IN_PLAY_MILLIS) return;
    keptAt = Date.now();
    timer ||= setTimeout(() => {
      timer = 0;
      keepNow();
    }, KEEP_DELAY_MILLIS);
  });
  onView('project', (project) => {
    onlyInWorker = false;
    unstored = project.hasOwnWork;
    storing = storing.then(() => store(project)).then(
      () => (unstored = false),
      () => showTrouble('This browser would not keep the project. Export it before you close the page.'),
    );
  });
  addEventListener('beforeunload', (event) => (onlyInWorker || unstored) && event.preventDefault());
  document.addEventListener('visibilitychange', () => document.hidden && keepNow());

  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById('projects'));
  document.getElementById('show-projects')?.addEventListener('click', () => keepNow().then(list).finally(() => dialog.showModal()));
  dialog.onclick = async ({ target }) => {
    const button = /** @type {Element} */ (target).closest('button');
    const id = button?.closest('[data-row]')?.getAttribute('data-row');
    if (id && button?.value === 'open') {
      dialog.close();
      if (id !== own.id) await resumeProject(id);
    } else if (id && confirm('Delete this project for good?')) {
      const { entries, files } = await stores('readwrite');
      entries.delete(id);
      files.delete(id);
      await list();
    }
  };
}
