// Twinpad's browser API: a NES that any page can run, frame by frame.
import { javaBytes, loadCore } from './assets/core/backend.js';
import { Output } from './assets/core/output.js';

/** @typedef {import('./assets/core/backend.js').Backend} Backend */
/** @typedef {{ hash(): string }} Snapshot */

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

class NesConsole {
  #nes;
  #output;
  #sampleCount = 0;

  /**
   * @param {Backend} backend
   * @param {any} nes the compiled EmbeddedConsole
   */
  constructor(backend, nes) {
    /** @readonly */
    this.backend = backend;
    this.#nes = nes;
    this.#output = new Output(nes.output());
  }

  /** @returns {number} how many frames have finished since power-on */
  get frame() {
    return this.#nes.frame();
  }

  /** @returns {number} the speed of the real console */
  get framesPerSecond() {
    return this.#nes.framesPerSecond();
  }

  /** The picture of the last `runFrame`: RGBA, 256x240. */
  get pixels() {
    return this.#output.pixels();
  }

  /** The sound of the last `runFrame`: mono, 48 kHz. */
  get samples() {
    return this.#output.samples(this.#sampleCount);
  }

  /** Runs a frame with these pad masks held. */
  runFrame(pad1 = 0, pad2 = 0) {
    this.#sampleCount = this.#nes.runFrame(pad1, pad2);
  }

  /** Runs a frame without making its picture or sound. */
  skipFrame(pad1 = 0, pad2 = 0) {
    this.#nes.skipFrame(pad1, pad2);
  }

  /** @returns {string} the state hash, as in a frame log */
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

  /** @returns {Uint8Array} the bytes of a .tpstate */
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

/**
 * Powers on a console.
 * @param {ArrayBuffer | ArrayBufferView} rom the bytes of a .nes file, or of a zip that holds one
 * @param {{ backend?: Backend, name?: string }} [options] `name` is the file's, a hint of its region
 */
export async function createConsole(rom, options = {}) {
  const bytes = javaBytes(rom).slice();
  const { backend, core } = await sharedCore(options.backend);
  return new NesConsole(backend, refusable(() => core.open(options.name ?? 'game.nes', bytes)));
}
