// Records frames as they are played, unheard and unseen, where there is no WebCodecs, as on plain HTTP.

const SLICE_MILLIS = 250;
/** Sound is handed over this much before its time, so that a late frame leaves no gap. */
const LEAD_SECONDS = 0.05;
/** How long a busy device may take over its first frame, before the video is given up. */
const PATIENCE_MILLIS = 20_000;

/** @param {number} millis */
const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} sampleRate
 * @param {number} videoBitsPerSecond
 * @returns {import('./encoder.js').Encoder}
 */
export function createRecorder(canvas, sampleRate, videoBitsPerSecond) {
  const context = new AudioContext({ sampleRate });
  const tap = new MediaStreamAudioDestinationNode(context);
  const stream = new MediaStream([...canvas.captureStream().getTracks(), ...tap.stream.getTracks()]);
  const recorder = new MediaRecorder(stream, { videoBitsPerSecond });
  /** @type {Blob[]} */
  const slices = [];
  const begun = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => data.size > 0 && resolve(slices.push(data))));
  const stopped = new Promise((resolve) => (recorder.onstop = resolve));
  let soundAt = 0;
  return {
    live: true,
    async add(sound) {
      if (recorder.state === 'inactive') recorder.start(SLICE_MILLIS);
      const buffer = new AudioBuffer({ length: sound.length, sampleRate });
      buffer.copyToChannel(Float32Array.from(sound, (sample) => sample / 0x8000), 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(tap);
      soundAt = Math.max(soundAt, context.currentTime);
      source.start(soundAt);
      soundAt += buffer.duration;
      if (soundAt > context.currentTime + 1) throw new Error('The browser did not start its sound.');
      await sleep(Math.min(2 * buffer.duration, soundAt - LEAD_SECONDS - context.currentTime) * 1000);
    },
    async finish() {
      // A recorder that is stopped before its encoders have delivered writes a file with no tracks.
      await Promise.all([sleep(LEAD_SECONDS * 1000), Promise.race([begun, sleep(PATIENCE_MILLIS)])]);
      recorder.stop();
      await stopped;
      if (slices.length === 0) throw new Error('The browser recorded nothing.');
      return new Blob(slices, { type: slices[0].type });
    },
    close() {
      recorder.stop();
      context.close();
    },
  };
}
