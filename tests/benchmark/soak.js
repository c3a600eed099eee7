// Plays the real page for a long time, and watches the sound queue and the memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { heapMebibytes, liveHeapMebibytes, openGame } from './player.js';

const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'x', 'z'];
const REPORTS = 10;
const SETTLING_MILLIS = 5000;

async function playFor(page, millis) {
  for (const end = Date.now() + millis; Date.now() < end; ) {
    await page.keyboard.press(KEYS[Math.floor(Math.random() * KEYS.length)], { delay: 200 });
  }
}

export async function soak(browser, url, rom, minutes) {
  const page = await openGame(browser, url, rom);
  await sleep(SETTLING_MILLIS);
  await page.keyboard.press('Enter', { delay: 100 });
  await playFor(page, SETTLING_MILLIS);

  const diagnostics = () => page.evaluate(() => window.twinpad.diagnostics());
  const liveAtStart = await liveHeapMebibytes(page);
  await playFor(page, 1000);
  const first = await diagnostics();
  if (!first.sound.running) throw new Error('The sound is not running.');
  const start = performance.now();
  const rows = [];
  for (let report = 0; report < REPORTS; report++) {
    await playFor(page, (minutes * 60_000) / REPORTS);
    const { frame, sound } = await diagnostics();
    const seconds = (performance.now() - start) / 1000;
    rows.push({
      seconds: Math.round(seconds),
      'frames/s': Number(((frame - first.frame) / seconds).toFixed(3)),
      underruns: sound.underruns - first.sound.underruns,
      'most queued ms': Number(sound.mostQueuedMillis.toFixed(1)),
      // Garbage counts too: collecting it here would stall the sound.
      'heap MiB': await heapMebibytes(page),
    });
  }
  console.table(rows);
  console.log(`Live heap of the Worker: ${liveAtStart} MiB at the start, ${await liveHeapMebibytes(page)} MiB at the end.`);
}
