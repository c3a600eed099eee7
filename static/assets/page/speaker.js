// The audio context. Samples go from the Worker to the queue without passing through here.
import { SoundQueue } from '../sound/queue.js';
import { onView, send } from './worker-link.js';

const MAIN_THREAD_BUFFER = 1024;

/** How long a context that says it runs may stand still, before it is started anew. */
const STALL_MILLIS = 500;

/** A running context keeps a processor awake, so it is stopped when nothing has played for this long. */
const IDLE_MILLIS = 5000;

/** @type {AudioContext | undefined} */
let speaker;

/** Browsers let sound start only during a gesture, and some count a gamepad's button as one. */
export function wakeSpeaker() {
  if (speaker && speaker.state !== 'running') speaker.resume().catch(() => {});
}

/**
 * iOS interrupts the sound for a call or another app, and can leave it stuck in "running".
 * @param {AudioContext} context
 */
function comeBack(context) {
  wakeSpeaker();
  const { currentTime } = context;
  setTimeout(() => {
    if (context.state === 'running' && context.currentTime === currentTime) context.suspend().then(wakeSpeaker, () => {});
  }, STALL_MILLIS);
}

/**
 * @param {AudioContext} context
 * @param {MessagePort} port
 * @returns {Promise<{ node: AudioNode, burstSeconds: number }>}
 */
async function playQueue(context, port) {
  if (context.audioWorklet) {
    await context.audioWorklet.addModule(new URL('../sound/worklet.js', import.meta.url));
    const node = new AudioWorkletNode(context, 'sound-queue', { numberOfInputs: 0, outputChannelCount: [1] });
    node.port.postMessage(port, [port]);
    return { node, burstSeconds: context.baseLatency };
  }
  // Plain HTTP has no AudioWorklet. The older node runs on this thread, in longer bursts.
  const queue = new SoundQueue(port, context.sampleRate);
  const node = context.createScriptProcessor(MAIN_THREAD_BUFFER, 0, 1);
  node.onaudioprocess = ({ outputBuffer }) => queue.fill(outputBuffer.getChannelData(0));
  return { node, burstSeconds: context.baseLatency + MAIN_THREAD_BUFFER / context.sampleRate };
}

/**
 * @param {MessagePort} port to the Worker
 */
export async function startSpeaker(port) {
  // Safari takes a page's sound for an effect, which the iPhone's silent switch mutes.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = 'playback';
  const context = (speaker = new AudioContext({ latencyHint: 'interactive' }));
  const volume = new GainNode(context);
  onView('preferences', ({ gain }) => (volume.gain.value = gain));
  for (const gesture of ['pointerup', 'touchend', 'keydown']) addEventListener(gesture, wakeSpeaker, true);
  document.addEventListener('visibilitychange', () => document.hidden || comeBack(context));

  let idle = false;
  /** Whether it is silent because it was stopped here, and not because the browser wants a gesture. */
  let rested = false;
  let timer = 0;
  const rest = () => {
    rested = true;
    context.suspend();
  };
  const restLater = () => {
    clearTimeout(timer);
    if (idle && context.state === 'running') timer = setTimeout(rest, IDLE_MILLIS);
  };
  onView('idle', ({ on }) => {
    idle = on;
    if (rested && !idle) wakeSpeaker();
    rested &&= idle;
    restLater();
  });

  const { node, burstSeconds } = await playQueue(context, port);
  node.connect(volume).connect(context.destination);
  const report = () => {
    const running = context.state === 'running';
    document.getElementById('sound-hint')?.toggleAttribute('hidden', running || rested);
    restLater();
    send('sound.device', context.sampleRate, burstSeconds * 1000, running);
  };
  context.onstatechange = report;
  report();
}
