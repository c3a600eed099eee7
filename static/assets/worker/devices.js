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
  const original = new OffscreenCanvas(canvas.width, canvas.height);
  const originalContext = /** @type {OffscreenCanvasRenderingContext2D} */ (original.getContext('2d', { alpha: false }));
  /** @type {ImageData | undefined} */
  let image;
  /** @type {Float32Array[]} Posting a view would copy all the memory behind it. */
  const copiesByCount = [];

  function draw() {
    if (!image?.data.length) image = new ImageData(output.pixels(), original.width);
    if (canvas.width === original.width) return context.putImageData(image, 0, 0);
    originalContext.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(original, 0, 0, canvas.width, canvas.height);
  }

  // A phone takes the canvas's memory away when it needs it, and gives the canvas back empty.
  for (const each of [canvas, original]) each.addEventListener('contextrestored', draw);

  return {
    draw,
    /** @param {number} factor how many of the canvas's pixels, each way, stand for one of the game's */
    enlarge(factor) {
      if (canvas.width === original.width * factor) return;
      Object.assign(canvas, { width: original.width * factor, height: original.height * factor });
      draw();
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
