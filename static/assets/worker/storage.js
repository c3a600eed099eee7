// Keys and bytes in IndexedDB. Empty bytes stand for no entry.

const STORE = 'entries';

/** @typedef {Record<string, Int8Array>} Entries */

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('twinpad', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {IDBDatabase} database
 * @param {IDBKeyRange} range
 */
async function readRange(database, range) {
  const store = database.transaction(STORE).objectStore(STORE);
  const [keys, values] = [store.getAllKeys(range), store.getAll(range)];
  await committed(store.transaction);
  return keys.result.map((key, i) => ({ key: String(key), value: values.result[i] }));
}

/**
 * @param {Int8Array} wanted
 * @param {Int8Array} [found]
 */
const same = (wanted, found = new Int8Array()) =>
  wanted.length === found.length && wanted.every((byte, i) => byte === found[i]);

/**
 * @param {IDBDatabase} database
 * @param {Entries} expected
 * @param {Entries} changes
 */
async function compareAndWrite(database, expected, changes) {
  const store = database.transaction(STORE, 'readwrite').objectStore(STORE);
  const checks = Object.entries(expected).map(([key, wanted]) => ({ wanted, request: store.get(key) }));
  let outcome = 'CONFLICT';
  // Requests finish in order, so all the checks have their results when this one has.
  store.count('').onsuccess = () => {
    if (!checks.every(({ wanted, request }) => same(wanted, request.result))) return;
    outcome = 'WRITTEN';
    for (const [key, value] of Object.entries(changes)) {
      if (value.length === 0) store.delete(key);
      else store.put(value, key);
    }
  };
  await committed(store.transaction);
  return outcome;
}

export function openStorage() {
  const opening = openDatabase();
  opening.catch(() => {}); // Each request reports the failure for itself.

  return {
    /**
     * @param {string} first
     * @param {string} last
     * @param {(key: string, value: Int8Array) => void} found
     * @param {() => void} done
     */
    async read(first, last, found, done) {
      const entries = await opening.then((database) => readRange(database, IDBKeyRange.bound(first, last))).catch(() => []);
      for (const { key, value } of entries) found(key, value);
      done();
    },
    /**
     * @param {Entries} expected
     * @param {Entries} changes
     * @param {(outcome: string) => void} done
     */
    async write(expected, changes, done) {
      done(await opening.then((database) => compareAndWrite(database, expected, changes)).catch(() => 'FAILED'));
    },
  };
}
