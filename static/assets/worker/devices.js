import { Output } from '../core/output.js';

/**
 * The canvas, and the way to the sound queue.
 * @param {OffscreenCanvas} canvas
 * @param {MessagePort} soundPort
 * @param {import('../core/output.js').SharedOutput} shared
 */
export function createDevices(canvas, soundPort, shared) {
  const output = new Output(shared);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  /** @type {ImageData | undefined} */
  let image;
  /** @type {Float32Array[]} Posting a view would copy all the memory behind it. */
  const copiesByCount = [];

  return {
    draw() {
      if (!image?.data.length) image = new ImageData(output.pixels(), canvas.width);
      context.putImageData(image, 0, 0);
    },
    /** @param {number} count */
    queueSound(count) {
      const copy = (copiesByCount[count] ??= new Float32Array(count));
      copy.set(output.samples(count));
      soundPort.postMessage(copy);
    },
    restSound: () => soundPort.postMessage('rest'),
    /**
     * @param {number} start
     * @param {number} limit
     */
    sizeSoundQueue: (start, limit) => soundPort.postMessage({ start, limit }),
  };
}
