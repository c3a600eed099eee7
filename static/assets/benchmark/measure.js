// The measurements. Emulators take turns on the same frames, so noise disturbs their ratios little.

const WARM_UP_ROUNDS = 7;
const ROUNDS = 15;
const ROUND_FRAMES = 100;
const STATE_FRAMES = 5000;
const TICKS = 500;
const ROLLBACK_FRAMES = 8;
const START = 8;

/** @typedef {typeof import('../../twinpad.js').createConsole} CreateConsole */
/** @typedef {Awaited<ReturnType<CreateConsole>>} Nes */
/** @typedef {(pad: number) => void} Step */

/**
 * Start now and then, to get past the menus, and in between a new mix of buttons every 12 frames.
 * @param {number} frame
 */
function padAt(frame) {
  if (frame < 600) return frame % 120 >= 60 && frame % 120 < 66 && frame < 360 ? START : 0;
  const random = Math.imul(Math.floor(frame / 12), 0x9e3779b1) >>> 24;
  return (random & 3) | (16 << ((random >> 2) & 3));
}

/**
 * @param {number[]} values
 * @param {number} part
 */
export const quantile = (values, part) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * part) - 1];

/** @param {() => void} work */
function millisOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const breathe = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Milliseconds a frame, for each emulator in each round.
 * @param {Record<string, Step>} emulators
 * @param {(part: number) => void} progress
 */
async function timeRounds(emulators, progress) {
  /** @type {Record<string, number[]>} */
  const times = {};
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [name, step] of Object.entries(emulators)) {
      const millis = millisOf(() => {
        for (let i = 0; i < ROUND_FRAMES; i++) step(padAt(round * ROUND_FRAMES + i));
      });
      if (round >= WARM_UP_ROUNDS) (times[name] ??= []).push(millis / ROUND_FRAMES);
      await breathe();
    }
    progress((round + 1) / (WARM_UP_ROUNDS + ROUNDS));
  }
  return times;
}

/**
 * The mean time of one snapshot, hash and restore. The game goes on in between and the snapshots take
 * turns, as in netplay, since the hash costs more the more has changed. A browser's clock is coarser
 * than one of these times, but its errors cancel out.
 * @param {Nes} nes
 */
function timeState(nes) {
  const start = nes.snapshot();
  const snapshots = Array.from({ length: ROLLBACK_FRAMES + 1 }, () => nes.snapshot());
  let total = 0;
  for (let i = 0; i < STATE_FRAMES; i++) {
    const snapshot = snapshots[i % snapshots.length];
    nes.skipFrame(padAt(nes.frame), 0);
    total += millisOf(() => {
      nes.snapshot(snapshot).hash();
      nes.restore(snapshot);
    });
  }
  nes.restore(start);
  return total / STATE_FRAMES;
}

/**
 * Netplay at its worst, on every frame: restore, eight blind frames with their snapshots, a hash,
 * one visible frame, and presenting it.
 * @param {Nes} nes
 * @param {CanvasRenderingContext2D} screen
 * @param {(part: number) => void} progress
 */
async function timeTicks(nes, screen, progress) {
  const snapshots = Array.from({ length: ROLLBACK_FRAMES + 1 }, () => nes.snapshot());
  const tick = () => {
    nes.restore(snapshots[0]);
    for (let i = 1; i <= ROLLBACK_FRAMES; i++) {
      nes.skipFrame(padAt(nes.frame), 0);
      nes.snapshot(snapshots[i]);
    }
    snapshots[1].hash();
    nes.runFrame(padAt(nes.frame), 0);
    screen.putImageData(new ImageData(nes.pixels, 256), 0, 0);
    [snapshots[0], snapshots[1]] = [snapshots[1], snapshots[0]];
  };
  const times = [];
  for (let i = 0; i < TICKS; i++) {
    times.push(millisOf(tick));
    progress(i / TICKS);
    await breathe();
  }
  return { median: quantile(times, 0.5), percentile99: quantile(times, 0.99) };
}

/**
 * @param {object} setting
 * @param {CreateConsole} setting.createConsole
 * @param {Uint8Array} setting.rom
 * @param {CanvasRenderingContext2D} setting.screen
 * @param {Record<string, Step>} setting.peers other emulators, with the same game loaded
 * @param {(part: number) => void} setting.progress
 */
export async function measure({ createConsole, rom, screen, peers, progress }) {
  const [best, blind, fallback] = await Promise.all([
    createConsole(rom),
    createConsole(rom),
    createConsole(rom, { backend: 'js' }),
  ]);
  /** @type {Record<string, Step>} */
  const own = {
    visible: (pad) => best.runFrame(pad, 0),
    blind: (pad) => blind.skipFrame(pad, 0),
    fallback: (pad) => fallback.runFrame(pad, 0),
  };
  const rounds = await timeRounds({ ...peers, ...own }, (part) => progress(part * 0.7));
  return {
    backend: best.backend,
    rounds,
    frameMillis: Object.fromEntries(Object.entries(rounds).map(([name, times]) => [name, quantile(times, 0.5)])),
    stateMillis: timeState(best),
    tickMillis: await timeTicks(best, screen, (part) => progress(0.7 + part * 0.3)),
  };
}
