// Records the screen and the sound as a video, for as long as the player asks.
import { download } from './files.js';
import { createCopy } from './picture.js';
import { onView, send } from './worker-link.js';

const BITS_PER_SECOND = 4_000_000;

/**
 * @param {AudioNode | void} sound
 * @param {string} title
 */
function record(sound, title) {
  const { canvas, update } = createCopy();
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
    update();
    if (recorder.state === 'recording') requestAnimationFrame(copy);
  })();
  return recorder;
}

/** @param {Promise<AudioNode | void>} startingSound */
export async function watchVideo(startingSound) {
  const sound = await startingSound;
  /** @type {MediaRecorder | undefined} */
  let recorder;
  onView('video', ({ recording, title }) => {
    try {
      if (recording) recorder = record(sound, title);
      else recorder?.stop();
    } catch {
      send('exports.videoFailed');
    }
  });
}
