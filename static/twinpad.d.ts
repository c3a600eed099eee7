// The types of twinpad.js, whose own code is checked against them.

export type Backend = 'wasm' | 'js';
export type Bytes = ArrayBuffer | ArrayBufferView;

/** A console's whole state in memory, with the recording that led to it. It restores only on the back end that made it. */
export interface Snapshot {
  hash(): string;
}

/** The bits of a pad mask. Join them as in `Pad.RIGHT | Pad.A`. */
export const Pad: Readonly<{ A: 1; B: 2; SELECT: 4; START: 8; UP: 16; DOWN: 32; LEFT: 64; RIGHT: 128 }>;

/** A movie that plays on a console. Each move puts the console on a frame of the movie. */
export interface Playback {
  readonly firstFrame: number;
  readonly lastFrame: number;
  /** The frame that has been played up to. */
  readonly frame: number;
  /** What the movie's state hashes say so far. */
  readonly check: 'unverified' | 'pending' | 'verified' | 'differs';
  /** The same as a sentence, which names the first checkpoint that differs. */
  explainCheck(): string;
  /** Plays the next frame. False if the movie had ended. */
  runFrame(): boolean;
  /** The same without picture or sound. */
  skipFrame(): boolean;
  /** Goes to a frame, forwards or backwards, and draws it. */
  seek(frame: number): void;
}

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
  /** The console's 2 KiB. It follows the game, and a write to it is a `poke`. */
  readonly ram: Uint8Array;
  /** Whether the game read no pad in the frame that was just run. */
  readonly lagged: boolean;
  /** Runs a frame with these masks of `Pad` buttons held. */
  runFrame(pad1?: number, pad2?: number): void;
  /** Runs a frame without making its picture or sound. */
  skipFrame(pad1?: number, pad2?: number): void;
  /** Presses Reset as the next frame starts. */
  pressReset(): void;
  /** What the CPU would read, with no side effect. */
  peek(address: number): number;
  /** Changes a byte of RAM or of cartridge RAM, which ends the recording. Any other address throws. */
  poke(address: number, value: number): void;
  /** The state hash, as in a frame log. */
  hash(): string;
  /** Overwrites `reused`, if given, so that nothing is allocated. */
  snapshot(reused?: Snapshot): Snapshot;
  restore(snapshot: Snapshot): void;
  /** The bytes of a .tpstate. */
  saveState(): Uint8Array;
  loadState(file: Bytes): void;
  /** Forgets the frames so far, so that the movie starts from the present state. */
  startRecording(): void;
  /** The bytes of a .tpmovie, of the frames that led to the present state. */
  saveMovie(): Uint8Array;
  /** Goes to the start of a .tpmovie, .fm2, .bk2 or .mmo. */
  loadMovie(file: Bytes): Playback;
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
  /** This lets a program for Node compile without the types of the DOM. */
  interface HTMLElement {}

  interface HTMLElementTagNameMap {
    /** Its attributes are `src`, the game's address, and optionally `relay` and `title`. */
    'twinpad-player': HTMLElement;
  }
}
