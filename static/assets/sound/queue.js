// The samples between the Worker that makes them and the loudspeaker that takes them.

/** @typedef {Float32Array | { start: number, limit: number } | 'rest'} SoundMessage */

const CAPACITY = 1 << 16;
const REPORTS_PER_SECOND = 4;
/** When the queue runs dry the last level fades, since a jump to zero would click. */
const FADE = 0.995;

export class SoundQueue {
  ring = new Float32Array(CAPACITY);
  first = 0;
  queued = 0;
  start = 0;
  limit = 0;
  playing = false;
  resting = true;
  level = 0;
  underruns = 0;
  played = 0;
  area = 0;
  most = 0;

  /**
   * @param {MessagePort} port to the Worker, which is told how full the queue runs
   * @param {number} sampleRate
   */
  constructor(port, sampleRate) {
    this.port = port;
    this.samplesPerReport = sampleRate / REPORTS_PER_SECOND;
    port.onmessage = ({ data }) => this.receive(data);
  }

  /** @param {SoundMessage} message */
  receive(message) {
    if (message === 'rest') this.resting = true;
    else if ('limit' in message) ({ start: this.start, limit: this.limit } = message);
    else this.add(message);
  }

  /** @param {Float32Array} samples */
  add(samples) {
    for (let i = 0; i < samples.length; i++) {
      this.ring[(this.first + this.queued + i) % CAPACITY] = samples[i];
    }
    this.queued += samples.length;
    this.resting = false;
    this.dropOver(this.playing ? this.limit : this.start);
    this.playing ||= this.queued >= this.start;
    this.most = Math.max(this.most, this.queued);
  }

  /** @param {number} most */
  dropOver(most) {
    if (this.queued > most) {
      this.first = (this.first + this.queued - most) % CAPACITY;
      this.queued = most;
    }
  }

  /** @param {Float32Array} output */
  fill(output) {
    const count = this.playing ? Math.min(output.length, this.queued) : 0;
    for (let i = 0; i < count; i++) output[i] = this.ring[(this.first + i) % CAPACITY];
    if (count > 0) this.level = output[count - 1];
    for (let i = count; i < output.length; i++) output[i] = this.level *= FADE;
    this.first = (this.first + count) % CAPACITY;
    this.queued -= count;
    if (this.playing && count < output.length) {
      this.playing = false;
      if (!this.resting) this.underruns++;
    }
    this.measure(count);
  }

  /** @param {number} count */
  measure(count) {
    this.area += (this.queued + count / 2) * count;
    this.played += count;
    if (this.played >= this.samplesPerReport) {
      this.port.postMessage([this.area / this.played, this.most, this.underruns]);
      this.area = this.played = this.most = 0;
    }
  }
}
