// Loads the compiled console and the cartridge table: from the network in a page, and from files in Node.
import { fetchCartridges, javaBytes, loadCore } from '../core/backend.js';

/** @typedef {import('../core/backend.js').Backend} Backend */

const fromFiles = import.meta.url.startsWith('file:') && 'process' in globalThis;

/** @param {string} file */
const compiled = (file) => new URL(`../core/${file}`, import.meta.url);

/**
 * @param {string} file
 * @returns {Promise<Uint8Array>}
 */
async function read(file) {
  const files = 'node:fs/promises'; // As a variable, it is no business of a page's bundler.
  return (await import(files)).readFile(compiled(file));
}

/**
 * @param {Backend | undefined} backend
 * @returns {ReturnType<typeof loadCore>}
 */
async function loadFromFiles(backend) {
  if (backend !== undefined && backend !== 'wasm') return loadCore('console', backend);
  try {
    const runtime = await import(compiled('wasm-runtime.js').href);
    const core = (await runtime.load(await read('console.wasm'))).exports;
    if (!core.selfTest()) throw new Error('It failed its self-test.');
    return { backend: 'wasm', core };
  } catch (cause) {
    if (backend === undefined) return loadCore('console', 'js');
    throw new Error("Twinpad's wasm back end does not run here. It needs Node 22 or later.", { cause });
  }
}

/** @type {Map<Backend | undefined, ReturnType<typeof loadCore>>} */
const loaded = new Map();
/** @type {Promise<Int8Array> | undefined} */
let cartridges;

/**
 * All consoles of a back end share one copy of it.
 * @param {Backend | undefined} backend
 */
export function sharedCore(backend) {
  let loading = loaded.get(backend);
  if (!loading) {
    loading = fromFiles ? loadFromFiles(backend) : loadCore('console', backend);
    loaded.set(backend, loading);
    loading.catch(() => loaded.delete(backend));
  }
  return loading;
}

export const sharedCartridges = () => (cartridges ??= fromFiles ? read('cartridges.tsv').then(javaBytes) : fetchCartridges());
