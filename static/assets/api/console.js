// The console of twinpad.js, around the compiled Java API.
import { javaBytes } from '../core/backend.js';
import { Output } from '../core/output.js';
import { sharedCartridges, sharedCore } from './console.load.js';

/** @typedef {import('../core/backend.js').Backend} Backend */
/** @typedef {import('../../twinpad.js').Snapshot} Snapshot */
/** @typedef {import('../../twinpad.js').NesConsole} Declared */

/** @type {WeakMap<Snapshot, Backend>} */
const backendOfSnapshot = new WeakMap();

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

/**
 * Java would take anything else as 0.
 * @param {number} value
 */
function whole(value) {
  if ((value | 0) === value) return value;
  throw new TypeError(`Expected a whole number, not ${value}.`);
}

/** A script cannot see into Java's arrays, so it gets a copy of the RAM that is kept in step both ways. */
class RamMirror {
  #nes;
  #known;
  #words;
  #knownWords;

  /** @param {any} nes the compiled EmbeddedConsole */
  constructor(nes) {
    this.#nes = nes;
    this.bytes = new Uint8Array(nes.ram());
    this.#known = this.bytes.slice();
    this.#words = new Int32Array(this.bytes.buffer);
    this.#knownWords = new Int32Array(this.#known.buffer);
  }

  /** Pokes what the script has written. */
  push() {
    for (let word = 0; word < this.#words.length; word++) {
      if (this.#words[word] === this.#knownWords[word]) continue;
      for (let address = 4 * word; address < 4 * word + 4; address++) this.#nes.poke(address, this.bytes[address]);
      this.#knownWords[word] = this.#words[word];
    }
  }

  pull() {
    this.#known.set(this.#nes.ram());
    this.bytes.set(this.#known);
  }
}

/** @implements {Declared} */
class NesConsole {
  #nes;
  #output;
  #sampleCount = 0;
  /** Java renews only the rows that change, so a page that draws on the picture gets a copy. */
  #pixels;
  /** @type {RamMirror | undefined} Only a script that asks for it pays for it. */
  #mirror;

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

  get lagged() {
    return Boolean(this.#nes.lagged());
  }

  get pixels() {
    return this.#pixels;
  }

  get samples() {
    return this.#output.samples(this.#sampleCount);
  }

  get ram() {
    return (this.#mirror ??= new RamMirror(this.#nes)).bytes;
  }

  runFrame(pad1 = 0, pad2 = 0) {
    this.#show(this.#written().runFrame(pad1, pad2));
    this.#mirror?.pull();
  }

  skipFrame(pad1 = 0, pad2 = 0) {
    this.#written().skipFrame(pad1, pad2);
    this.#mirror?.pull();
  }

  pressReset() {
    this.#nes.pressReset();
  }

  /** @param {number} address */
  peek(address) {
    whole(address);
    return refusable(() => this.#written().peek(address));
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  poke(address, value) {
    whole(address);
    whole(value);
    this.#change((nes) => nes.poke(address, value));
  }

  hash() {
    return this.#written().hash();
  }

  /**
   * @param {Snapshot} [reused] an earlier snapshot to overwrite, so that nothing is allocated
   * @returns {Snapshot}
   */
  snapshot(reused) {
    if (reused !== undefined) {
      refusable(() => this.#written().capture(this.#own(reused)));
      return reused;
    }
    const snapshot = this.#written().snapshot();
    backendOfSnapshot.set(snapshot, this.backend);
    return snapshot;
  }

  /** @param {Snapshot} snapshot */
  restore(snapshot) {
    this.#change((nes) => nes.restore(this.#own(snapshot)));
  }

  saveState() {
    return new Uint8Array(this.#written().saveState());
  }

  /** @param {ArrayBuffer | ArrayBufferView} file the bytes of a .tpstate */
  loadState(file) {
    const bytes = javaBytes(file);
    this.#change((nes) => nes.loadState(bytes));
  }

  startRecording() {
    this.#written().startRecording();
  }

  saveMovie() {
    return new Uint8Array(refusable(() => this.#written().saveMovie()));
  }

  /**
   * @param {ArrayBuffer | ArrayBufferView} file
   * @returns {import('../../twinpad.js').Playback}
   */
  loadMovie(file) {
    const bytes = javaBytes(file);
    const movie = this.#change((nes) => nes.loadMovie(bytes));
    /** @param {() => unknown} move */
    const draw = (move) => {
      const moved = this.#change(move);
      this.#show(this.#nes.show());
      return Boolean(moved);
    };
    return {
      firstFrame: movie.firstFrame(),
      lastFrame: movie.lastFrame(),
      get frame() {
        return movie.frame();
      },
      get check() {
        return movie.check().toLowerCase();
      },
      explainCheck: () => movie.explainCheck(),
      runFrame: () => draw(() => movie.runFrame()),
      skipFrame: () => Boolean(this.#change(() => movie.skipFrame())),
      seek: (frame) => void draw(() => movie.seek(whole(frame))),
    };
  }

  /** @param {number} sampleCount of the frame that Java has put out */
  #show(sampleCount) {
    this.#sampleCount = sampleCount;
    this.#pixels.set(this.#output.pixels());
  }

  /** The compiled console, with all that the script has written to `ram`. */
  #written() {
    this.#mirror?.push();
    return this.#nes;
  }

  /** @param {(nes: any) => any} action */
  #change(action) {
    const result = refusable(() => action(this.#written()));
    this.#mirror?.pull();
    return result;
  }

  /** @param {Snapshot} snapshot */
  #own(snapshot) {
    if (backendOfSnapshot.get(snapshot) === this.backend) return snapshot;
    throw new TypeError('This is not a snapshot from a console on the same back end.');
  }
}

/** @type {import('../../twinpad.js').createConsole} */
export async function openConsole(rom, options) {
  const bytes = javaBytes(rom).slice();
  const [{ backend, core }, table] = await Promise.all([sharedCore(options?.backend), sharedCartridges()]);
  return new NesConsole(backend, refusable(() => core.open(options?.name ?? 'game.nes', bytes, table)));
}
