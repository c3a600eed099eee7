// Records the screen and the sound as a video, for as long as the player asks.
import { download } from './files.js';
import { onView, send } from './worker-link.js';

/** Video codecs blur small pixels. */
const SCALE = 3;
const BITS_PER_SECOND = 4_000_000;

/**
 * @param {HTMLCanvasElement} screen
 * @param {AudioNode | void} sound
 * @param {string} title
 */
function record(screen, sound, title) {
  const canvas = Object.assign(document.createElement('canvas'), { width: screen.width * SCALE, height: screen.height * SCALE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  context.imageSmoothingEnabled = false;
  const stream = canvas.captureStream();
  const tap = sound && new MediaStreamAudioDestinationNode(/** @type {AudioContext} */ (sound.context));
  if (sound && tap) {
    sound.connect(tap);
    stream.addTrack(tap.stream.getAudioTracks()[0]);
  }

  const recorder = new MediaRecorder(stream, { videoBitsPerSecond: BITS_PER_SECOND });
  recorder.ondataavailable = ({ data }) => {
    if (sound && tap) sound.disconnect(tap);
    download(`${title}.${data.type.includes('mp4') ? 'mp4' : 'webm'}`, data);
  };
  recorder.start();
  (function copy() {
    context.drawImage(screen, 0, 0, canvas.width, canvas.height);
    if (recorder.state === 'recording') requestAnimationFrame(copy);
  })();
  return recorder;
}

/**
 * @param {HTMLCanvasElement} screen
 * @param {Promise<AudioNode | void>} startingSound
 */
export async function watchVideo(screen, startingSound) {
  const sound = await startingSound;
  /** @type {MediaRecorder | undefined} */
  let recorder;
  onView('video', ({ recording, title }) => {
    try {
      if (recording) recorder = record(screen, sound, title);
      else recorder?.stop();
    } catch {
      send('exports.videoFailed');
    }
  });
}
