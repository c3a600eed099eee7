// The types of twinpad.js, whose own code is checked against them.

export type Backend = 'wasm' | 'js';
export type Bytes = ArrayBuffer | ArrayBufferView;

/** A console's whole state, in memory. It restores only on the back end that made it. */
export interface Snapshot {
  hash(): string;
}

/** A pad mask has these bits: A 1, B 2, Select 4, Start 8, Up 16, Down 32, Left 64, Right 128. */
export interface NesConsole {
  readonly backend: Backend;
  /** How many frames have finished since power-on. */
  readonly frame: number;
  /** The speed of the real console. */
  readonly framesPerSecond: number;
  /** The picture of the last `runFrame`: RGBA, 256x240. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The sound of the last `runFrame`: mono, 48 kHz. */
  readonly samples: Float32Array;
  /** Runs a frame with these pad masks held. */
  runFrame(pad1?: number, pad2?: number): void;
  /** Runs a frame without making its picture or sound. */
  skipFrame(pad1?: number, pad2?: number): void;
  /** The state hash, as in a frame log. */
  hash(): string;
  /** Overwrites `reused`, if given, so that nothing is allocated. */
  snapshot(reused?: Snapshot): Snapshot;
  restore(snapshot: Snapshot): void;
  /** The bytes of a .tpstate. */
  saveState(): Uint8Array;
  loadState(file: Bytes): void;
}

export interface ConsoleOptions {
  /** By default, WebAssembly if it works. */
  backend?: Backend;
  /** The file's name, a hint of its region. */
  name?: string;
}

/** Powers on a console with the bytes of a .nes file, or of a zip that holds one. */
export function createConsole(rom: Bytes, options?: ConsoleOptions): Promise<NesConsole>;

declare global {
  interface HTMLElementTagNameMap {
    /** Its attributes are `src`, the game's address, and optionally `relay` and `title`. */
    'twinpad-player': HTMLElement;
  }
}
