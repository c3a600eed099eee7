// Records the screen and the sound as a video, for as long as the player asks.
import { download } from './files.js';
import { createCopy } from './picture.js';
import { onView, send } from './worker-link.js';

const BITS_PER_SECOND = 4_000_000;
const SLICE_MILLIS = 250;
/** How long a busy device may take over its first frame, before the video is given up. */
const PATIENCE_MILLIS = 20_000;

/**
 * @param {AudioNode | void} sound
 * @param {string} title
 * @returns {() => void} ends the video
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
  /** @type {Blob[]} */
  const slices = [];
  const begun = new Promise((resolve) => {
    recorder.ondataavailable = ({ data }) => data.size > 0 && resolve(slices.push(data));
    setTimeout(resolve, PATIENCE_MILLIS);
  });
  recorder.onstop = () => {
    if (sound && tap) sound.disconnect(tap);
    const type = slices[0]?.type;
    if (type === undefined) send('exports.videoFailed');
    else download(`${title}.${type.includes('mp4') ? 'mp4' : 'webm'}`, new Blob(slices, { type }));
  };
  recorder.start(SLICE_MILLIS);
  (function copy() {
    update();
    if (recorder.state === 'recording') requestAnimationFrame(copy);
  })();
  // A recorder that is stopped before its encoders have delivered writes a file with no tracks.
  return () => begun.then(() => recorder.stop());
}

/** @param {Promise<AudioNode | void>} startingSound */
export async function watchVideo(startingSound) {
  const sound = await startingSound;
  let end = () => {};
  onView('video', ({ recording, title }) => {
    try {
      if (recording) end = record(sound, title);
      else end();
    } catch {
      send('exports.videoFailed');
    }
  });
}
