// Loads the Java that TeaVM compiled, as WebAssembly GC or as JavaScript.

/** @typedef {'wasm' | 'js'} Backend */
/** @typedef {'console' | 'player'} ModuleName */

const TABLE_PATIENCE_MILLIS = 15_000;

/** @param {string} file */
const beside = (file) => new URL(`../core/${file}`, import.meta.url).href; // Also right in the Worker's bundle.

/**
 * @param {ModuleName} name
 * @param {Backend} backend
 * @returns {Promise<any>} the module's exports
 */
async function load(name, backend) {
  if (backend === 'js') return import(beside(`${name}.js`));
  const runtime = await import(beside('wasm-runtime.js'));
  return (await runtime.load(beside(`${name}.wasm`))).exports;
}

/**
 * @param {ModuleName} name
 * @param {Backend} backend
 */
async function loadTested(name, backend) {
  const core = await load(name, backend);
  if (!core.selfTest()) throw new Error(`Twinpad's ${backend} back end failed its self-test.`);
  return { backend, core };
}

/**
 * Loads the back end that is asked for, or else the best one that passes its self-test.
 * @param {ModuleName} name
 * @param {Backend} [backend]
 */
export async function loadCore(name, backend) {
  if (backend === undefined) {
    return loadTested(name, 'wasm').catch((error) => {
      console.warn('Twinpad falls back to JavaScript:', error);
      return loadTested(name, 'js');
    });
  }
  if (backend !== 'wasm' && backend !== 'js') {
    throw new TypeError(`The backend must be 'wasm' or 'js', not '${backend}'.`);
  }
  return loadTested(name, backend);
}

/** The table of known cartridges, or nothing if it cannot be had. Games then go by their headers. */
export async function fetchCartridges() {
  try {
    const response = await fetch(beside('cartridges.tsv'), { signal: AbortSignal.timeout(TABLE_PATIENCE_MILLIS) });
    return new Int8Array(response.ok ? await response.arrayBuffer() : new ArrayBuffer(0));
  } catch {
    return new Int8Array();
  }
}

/**
 * The same memory as Java's signed bytes.
 * @param {ArrayBuffer | ArrayBufferView} data
 */
export function javaBytes(data) {
  if (ArrayBuffer.isView(data)) return new Int8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer) return new Int8Array(data);
  throw new TypeError("Expected a file's bytes, as an ArrayBuffer or a Uint8Array.");
}
