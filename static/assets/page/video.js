// Asks the player for a video's frames one by one, and hands them to an encoder.
import { download } from './files.js';
import { createCopy } from './picture.js';
import { onView, send } from './worker-link.js';

/** @typedef {import('./bind.js').Model} Model */

const text = /** @type {HTMLElement} */ (document.getElementById('video-text'));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById('video-progress'));

/**
 * @param {Model} video
 * @param {AbortSignal} signal
 */
async function film({ id, title, count, rate, deviceRate }, signal) {
  text.textContent = 'Making the video…';
  progress.value = 0;
  /** @type {import('../video/encoder.js')} */
  const { createEncoder } = await import(new URL('../video/encoder.js', import.meta.url).href);
  const { canvas, update } = createCopy();
  const small = Object.assign(document.createElement('canvas'), { width: 256, height: 240 });
  const encoder = await createEncoder(canvas, rate, deviceRate);
  if (encoder.live) text.textContent = 'This browser records the video in real time. Keep the tab in front.';

  /** @returns {Promise<Model>} */
  const nextFrame = () => new Promise((resolve) => {
    onView('videoFrame', resolve, { once: true });
    send('filming.sendFrame', id);
  });
  try {
    let coming = nextFrame();
    for (let frame = 1; frame <= count; frame++) {
      const { picture, sound } = await coming;
      if (signal.aborted) return;
      if (frame < count) coming = nextFrame();
      small.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(new Uint8Array(picture).buffer), small.width), 0, 0);
      update(small);
      await encoder.add(new Int16Array(new Int8Array(sound).buffer));
      progress.value = frame / count;
    }
    const file = await encoder.finish();
    if (signal.aborted) return;
    download(`${title}.${file.type.includes('mp4') ? 'mp4' : 'webm'}`, file);
    send('filming.cancel');
  } finally {
    encoder.close();
  }
}

export function watchVideo() {
  let filming = new AbortController();
  onView('video', (video) => {
    filming.abort();
    const { signal } = (filming = new AbortController());
    if (video.recording) film(video, signal).catch((error) => signal.aborted || send('filming.failed', String(error.message)));
  });
}
