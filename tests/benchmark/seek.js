// Opens a movie on the real page, lets it be indexed, and times jumps with the slider.
import { quantile } from '../../static/assets/benchmark/measure.js';
import { liveHeapMebibytes, openFile, openGame } from './player.js';

const SEEKS = 200;

/** Runs in the page: milliseconds until the Worker has drawn this part of the movie and said so. */
async function timeSeek(part) {
  const slider = document.querySelector('.scrubber input');
  const frame = Math.round(Number(slider.min) + part * (slider.max - slider.min));
  const start = performance.now();
  slider.value = frame;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  while ((await window.twinpad.diagnostics()).frame !== frame) await new Promise((resolve) => setTimeout(resolve, part === 1 ? 50 : 1));
  return performance.now() - start;
}

export async function seek(browser, url, rom, movie) {
  const page = await openGame(browser, url, rom);
  await openFile(page, movie);
  await page.waitForSelector('.looking', { visible: true });
  const indexMillis = await page.evaluate(timeSeek, 1);
  const times = [];
  for (let i = 0; i < SEEKS; i++) times.push(await page.evaluate(timeSeek, Math.random()));
  console.log(await page.$eval('.looking p', (verdict) => verdict.textContent));
  console.table({
    frames: await page.$eval('.scrubber input', (slider) => slider.max - slider.min),
    'seconds to index': Math.round(indexMillis / 1000),
    'seek ms, median': Math.round(quantile(times, 0.5)),
    'seek ms, 99th percentile': Math.round(quantile(times, 0.99)),
    'live heap of the Worker, MiB': await liveHeapMebibytes(page),
  });
}
