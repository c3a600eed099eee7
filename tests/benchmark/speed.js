// Runs the benchmark's page with jsnes as a peer, and prints ratios.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { quantile } from '../../static/assets/benchmark/measure.js';

const JSNES = readFileSync(new URL('node_modules/jsnes/dist/jsnes.min.js', import.meta.url), 'utf8');

/** Runs in the page. */
function measureBesideJsnes(base64) {
  const rom = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const sound = new Float32Array(4096);
  let samples = 0;
  const nes = new window.jsnes.NES({ onFrame() {}, onAudioSample: (left) => (sound[samples++ % sound.length] = left) });
  nes.loadROM(rom);
  const jsnes = (pad) => {
    for (let bit = 0; bit < 8; bit++) nes[(pad >> bit) & 1 ? 'buttonDown' : 'buttonUp'](1, bit);
    nes.frame();
  };
  return window.benchmark(rom, { jsnes });
}

/** Runs in the page: a fixed piece of work, whose time shows whether a slowdown has reached it. */
function timeYardstick() {
  const times = Array.from({ length: 9 }, () => {
    const start = performance.now();
    let value = 1;
    for (let i = 0; i < 2e7; i++) value = Math.imul(value, 31) + i;
    window.yardstick = value;
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[4];
}

const median = (values) => quantile(values, 0.5);
const rounded = (value) => Number(value.toFixed(2));

async function measure(browser, url, rom, slowdown) {
  const page = await browser.newPage();
  await page.goto(`${url}benchmark.html`);
  await page.waitForFunction('window.benchmark');
  await page.evaluate(JSNES);
  const slowed = {};
  if (slowdown !== 1) {
    const before = await page.evaluate(timeYardstick);
    await page.emulateCPUThrottling(slowdown);
    slowed['slowdown seen'] = rounded((await page.evaluate(timeYardstick)) / before);
  }
  const result = await page.evaluate(measureBesideJsnes, readFileSync(rom).toString('base64'));
  if (!result) throw new Error(await page.$eval('[role=status]', (status) => status.textContent));
  if (result.backend !== 'wasm') throw new Error('WebAssembly GC does not work in this browser.');
  await page.close();

  const { rounds, frameMillis, stateMillis, tickMillis } = result;
  const timesJsnes = (name) => rounded(median(rounds[name].map((millis, round) => rounds.jsnes[round] / millis)));
  return {
    'frames/s': Math.round(1000 / frameMillis.visible),
    'x jsnes': timesJsnes('visible'),
    'blind x': timesJsnes('blind'),
    'fallback x': timesJsnes('fallback'),
    'state % of frame': rounded((100 * stateMillis) / frameMillis.visible),
    'tick ms': rounded(tickMillis.median),
    'tick p99 ms': rounded(tickMillis.percentile99),
    ...slowed,
  };
}

export async function speed(browser, url, roms, slowdown) {
  const table = {};
  for (const rom of roms) table[basename(rom)] = await measure(browser, url, rom, slowdown);
  const rows = Object.values(table);
  const meanOf = (column) => rounded(Math.exp(rows.reduce((sum, row) => sum + Math.log(row[column]), 0) / rows.length));
  table['geometric mean'] = Object.fromEntries(Object.keys(rows[0]).map((column) => [column, meanOf(column)]));
  console.table(table);
}
