// Turns frames into a video file, off-line with WebCodecs where the browser has it.
import { createRecorder } from './recorder.js';

/**
 * @typedef {object} Encoder
 * @property {boolean} live whether it records in real time, and so loses frames on a busy device
 * @property {(sound: Int16Array<ArrayBuffer>) => Promise<void>} add takes the canvas's picture, and that frame's sound
 * @property {() => Promise<Blob>} finish
 * @property {() => void} close
 */

const BITS_PER_SECOND = 4_000_000;
const SOUND_BITS_PER_SECOND = 128_000;

/**
 * The pieces stay in a Blob, which the browser may move to disk. A muxer goes back to fill in sizes.
 * @param {string} type
 */
function growingFile(type) {
  let file = new Blob();
  const stream = new WritableStream({
    write({ position, data }) {
      file = new Blob([file.slice(0, position), data, file.slice(position + data.length)], { type });
    },
  });
  return { stream, whole: () => file };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} framesPerSecond
 * @param {number} sampleRate
 * @returns {Promise<Encoder | undefined>}
 */
async function createOfflineEncoder(canvas, framesPerSecond, sampleRate) {
  /** @type {import('mediabunny') | undefined} A site that was built without npm lacks it. */
  const media = await import(new URL('../core/video-library.js', import.meta.url).href).catch(() => undefined);
  const { width, height } = canvas;
  const codec = await media?.getFirstEncodableVideoCodec(['avc', 'vp8', 'vp9'], { width, height });
  if (!media || !codec) return undefined;
  const format = codec === 'avc' ? new media.Mp4OutputFormat() : new media.WebMOutputFormat();
  /** @type {import('mediabunny').AudioCodec[]} Plain samples need no encoder, which Safari long lacked. */
  const soundCodecs = codec === 'avc' ? ['aac', 'opus', 'pcm-s16'] : ['opus'];
  const soundCodec = await media.getFirstEncodableAudioCodec(soundCodecs, { numberOfChannels: 1, sampleRate });
  if (!soundCodec) return undefined;

  const file = growingFile(format.mimeType);
  const output = new media.Output({ format, target: new media.StreamTarget(file.stream, { chunked: true }) });
  const pictures = new media.CanvasSource(canvas, { codec, bitrate: BITS_PER_SECOND });
  const sounds = new media.AudioSampleSource({ codec: soundCodec, bitrate: SOUND_BITS_PER_SECOND });
  output.addVideoTrack(pictures, { frameRate: framesPerSecond });
  output.addAudioTrack(sounds);
  await output.start();
  let [frames, samples] = [0, 0];
  return {
    live: false,
    async add(data) {
      const sound = new media.AudioSample({ data, format: 's16', numberOfChannels: 1, sampleRate, timestamp: samples / sampleRate });
      await Promise.all([pictures.add(frames++ / framesPerSecond, 1 / framesPerSecond), sounds.add(sound)]);
      sound.close();
      samples += data.length;
    },
    finish: () => output.finalize().then(file.whole),
    close: () => output.state === 'started' && output.cancel(),
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} framesPerSecond
 * @param {number} sampleRate
 */
export async function createEncoder(canvas, framesPerSecond, sampleRate) {
  const offline = 'VideoEncoder' in window && (await createOfflineEncoder(canvas, framesPerSecond, sampleRate));
  return offline || createRecorder(canvas, sampleRate, BITS_PER_SECOND);
}
