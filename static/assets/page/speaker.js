// The audio context. Samples go from the Worker to the queue without passing through here.
import { SoundQueue } from '../sound/queue.js';
import { onView, send } from './worker-link.js';

const MAIN_THREAD_BUFFER = 1024;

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
 * @returns {Promise<AudioNode>} the game's sound, before the volume control
 */
export async function startSpeaker(port) {
  const context = new AudioContext({ latencyHint: 'interactive' });
  const volume = new GainNode(context);
  onView('preferences', ({ gain }) => (volume.gain.value = gain));
  // Browsers let sound start only during a gesture, and iOS stops it again for a phone call.
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => context.state === 'running' || context.resume(), true);
  }

  const { node, burstSeconds } = await playQueue(context, port);
  node.connect(volume).connect(context.destination);
  const report = () => {
    const running = context.state === 'running';
    document.getElementById('sound-hint')?.toggleAttribute('hidden', running);
    send('sound.device', context.sampleRate, burstSeconds * 1000, running);
  };
  context.onstatechange = report;
  report();
  return node;
}
