// Plays the sound queue on the browser's audio thread.
import { SoundQueue } from './queue.js';

// TypeScript's libraries do not describe this thread's globals.
const { AudioWorkletProcessor, registerProcessor, sampleRate } = /** @type {any} */ (globalThis);

class QueuePlayer extends AudioWorkletProcessor {
  /** @type {SoundQueue | undefined} */
  queue;

  constructor() {
    super();
    this.port.onmessage = (/** @type {MessageEvent<MessagePort>} */ { data }) => {
      this.queue = new SoundQueue(data, sampleRate);
    };
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    this.queue?.fill(outputs[0][0]);
    return true;
  }
}

registerProcessor('sound-queue', QueuePlayer);
