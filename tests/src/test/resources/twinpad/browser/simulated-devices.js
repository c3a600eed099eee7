// Runs in the Worker before its own script. It gives the player a clock, a display and a
// loudspeaker that a test winds by hand, with the real sound queue between the last two.
import { SoundQueue } from './queue.js';

const AUDIO_BLOCK = 128;
/** No loudspeaker's crystal agrees with the system's. */
const AUDIO_DRIFT = 1.0005;

let now = 0;
let timer;
let refresh;
let receiveInPlayer;
const beforeQueue = [];
const queueEnd = { postMessage: (data) => receiveInPlayer({ data }) };

performance.now = () => now;
globalThis.setTimeout = (run, delay) => (timer = { run, at: now + delay });
globalThis.clearTimeout = () => {};
globalThis.requestAnimationFrame = (run) => (refresh = run);
addEventListener('message', ({ data: { soundPort } }) => {
  soundPort.postMessage = (data) => (queueEnd.onmessage ? queueEnd.onmessage({ data }) : beforeQueue.push(data));
  Object.defineProperty(soundPort, 'onmessage', { set: (listener) => { receiveInPlayer = listener; } });
}, { once: true });

globalThis.simulate = ({ seconds, displayHertz, sampleRate }) => {
  const queue = new SoundQueue(queueEnd, sampleRate);
  beforeQueue.splice(0).forEach((data) => queueEnd.onmessage({ data }));
  const block = new Float32Array(AUDIO_BLOCK);
  const end = now + seconds * 1000;
  let refreshAt = now;
  let blockAt = now;
  while ((now = Math.min(timer.at, refreshAt, blockAt)) < end) {
    if (now === timer.at) {
      timer.run();
    } else if (now === refreshAt) {
      refreshAt += 1000 / displayHertz;
      refresh(now);
    } else {
      blockAt += (1000 * AUDIO_BLOCK) / sampleRate / AUDIO_DRIFT;
      queue.fill(block);
    }
  }
};
