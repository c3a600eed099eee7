// Keys and bytes in IndexedDB. Empty bytes stand for no entry.

const STORE = 'entries';

/** The channel on which every tab hears the keys that a transaction has written. */
export const WRITES = 'twinpad-writes';
const writes = new BroadcastChannel(WRITES);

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
 * @param {string} guardKey
 * @param {Int8Array} expected
 * @param {Entries} changes
 */
async function compareAndWrite(database, guardKey, expected, changes) {
  const store = database.transaction(STORE, 'readwrite').objectStore(STORE);
  const guard = store.get(guardKey);
  let unchanged = false;
  guard.onsuccess = () => {
    unchanged = same(expected, guard.result);
    for (const [key, value] of unchanged ? Object.entries(changes) : []) {
      if (value.length === 0) store.delete(key);
      else store.put(value, key);
    }
  };
  await committed(store.transaction);
  if (unchanged) writes.postMessage(Object.keys(changes));
  return unchanged;
}

/**
 * Gives each request a database, in the order of the requests. A browser may close the connection
 * at any time, as iOS does in the background, so a request that fails is tried once on a new one.
 * A transaction that fails changes nothing, which makes that safe.
 */
function connection() {
  let opening = openDatabase();
  opening.catch(() => {}); // Each request reports the failure for itself.
  /**
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} request
   */
  return (request) => {
    const used = opening;
    return used.then(request).catch(() => {
      if (opening === used) {
        used.then((database) => database.close(), () => {});
        opening = openDatabase();
      }
      return opening.then(request);
    });
  };
}

export function openStorage() {
  const withDatabase = connection();

  return {
    /**
     * @param {string} prefix
     * @param {(key: string, value: Int8Array) => void} found
     * @param {() => void} done
     * @param {() => void} failed
     */
    read(prefix, found, done, failed) {
      withDatabase((database) => readRange(database, IDBKeyRange.bound(prefix, `${prefix}\uffff`)))
        .then((entries) => {
          for (const { key, value } of entries) found(key, value);
          done();
        }, () => failed());
    },
    /**
     * @param {string} guardKey
     * @param {Int8Array} expected
     * @param {Entries} changes
     * @param {(written: boolean) => void} done
     * @param {() => void} failed
     */
    write(guardKey, expected, changes, done, failed) {
      withDatabase((database) => compareAndWrite(database, guardKey, expected, changes)).then(done, () => failed());
    },
  };
}
