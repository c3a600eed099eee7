// Twinpad's browser API: a NES that any page can run, frame by frame, and <twinpad-player>.
import { fetchCartridges, javaBytes, loadCore } from './assets/core/backend.js';
import { Output } from './assets/core/output.js';
import { defineElement } from './assets/element/element.js';

if (globalThis.customElements && !customElements.get('twinpad-player')) {
  defineElement(new URL('embed.html', import.meta.url));
}

/** @typedef {import('./assets/core/backend.js').Backend} Backend */
/** @typedef {import('./twinpad.js').Snapshot} Snapshot */
/** @typedef {import('./twinpad.js').NesConsole} Declared */

/** @type {Map<Backend | undefined, ReturnType<typeof loadCore>>} */
const loaded = new Map();
/** @type {WeakMap<Snapshot, Backend>} */
const backendOfSnapshot = new WeakMap();

/** @param {Backend | undefined} backend */
function sharedCore(backend) {
  let loading = loaded.get(backend);
  if (!loading) {
    loading = loadCore('console', backend);
    loaded.set(backend, loading);
    loading.catch(() => loaded.delete(backend));
  }
  return loading;
}

/**
 * Turns Java's refusal into a plain Error, which is the same on both back ends.
 * @template T
 * @param {() => T} action
 */
function refusable(action) {
  try {
    return action();
  } catch (cause) {
    throw new Error(/** @type {Error} */ (cause).message, { cause });
  }
}

/** @implements {Declared} */
class NesConsole {
  #nes;
  #output;
  #sampleCount = 0;
  /** Java renews only the rows that change, so a page that draws on the picture gets a copy. */
  #pixels;

  /**
   * @param {Backend} backend
   * @param {any} nes the compiled EmbeddedConsole
   */
  constructor(backend, nes) {
    /** @readonly */
    this.backend = backend;
    this.#nes = nes;
    this.#output = new Output(nes.output());
    this.#pixels = this.#output.pixels().slice();
  }

  get frame() {
    return this.#nes.frame();
  }

  get framesPerSecond() {
    return this.#nes.framesPerSecond();
  }

  get pixels() {
    return this.#pixels;
  }

  get samples() {
    return this.#output.samples(this.#sampleCount);
  }

  runFrame(pad1 = 0, pad2 = 0) {
    this.#sampleCount = this.#nes.runFrame(pad1, pad2);
    this.#pixels.set(this.#output.pixels());
  }

  skipFrame(pad1 = 0, pad2 = 0) {
    this.#nes.skipFrame(pad1, pad2);
  }

  hash() {
    return this.#nes.hash();
  }

  /**
   * @param {Snapshot} [reused] an earlier snapshot to overwrite, so that nothing is allocated
   * @returns {Snapshot}
   */
  snapshot(reused) {
    if (reused !== undefined) {
      refusable(() => this.#nes.capture(this.#own(reused)));
      return reused;
    }
    const snapshot = this.#nes.snapshot();
    backendOfSnapshot.set(snapshot, this.backend);
    return snapshot;
  }

  /** @param {Snapshot} snapshot */
  restore(snapshot) {
    refusable(() => this.#nes.restore(this.#own(snapshot)));
  }

  saveState() {
    return new Uint8Array(this.#nes.saveState());
  }

  /** @param {ArrayBuffer | ArrayBufferView} file the bytes of a .tpstate */
  loadState(file) {
    const bytes = javaBytes(file);
    refusable(() => this.#nes.loadState(bytes));
  }

  /** @param {Snapshot} snapshot */
  #own(snapshot) {
    if (backendOfSnapshot.get(snapshot) === this.backend) return snapshot;
    throw new TypeError('This is not a snapshot from a console on the same back end.');
  }
}

/** @type {Promise<Int8Array> | undefined} */
let cartridges;

/** @type {import('./twinpad.js').createConsole} */
export async function createConsole(rom, options) {
  const bytes = javaBytes(rom).slice();
  const [{ backend, core }, table] = await Promise.all([sharedCore(options?.backend), (cartridges ??= fetchCartridges())]);
  return new NesConsole(backend, refusable(() => core.open(options?.name ?? 'game.nes', bytes, table)));
}
