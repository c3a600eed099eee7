// Adds a folder of many games on the real page, and times the library with them.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quantile } from '../../static/assets/benchmark/measure.js';

const ROUNDS = 20;

/** Copies of the ROM that differ in their last two bytes. */
async function writeTwins(folder, rom, count) {
  const bytes = await readFile(rom);
  for (let number = 1; number <= count; number++) {
    bytes.writeUInt16LE(number, bytes.length - 2);
    await writeFile(join(folder, `Game ${number}.nes`), bytes);
  }
}

/** Runs in the page: milliseconds until the library has been painted after opening it, and after a search. */
async function timeRound(query) {
  const painted = async (isShown) => {
    const start = performance.now();
    do await new Promise(requestAnimationFrame);
    while (!isShown());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  };
  const titles = () => [...document.querySelectorAll('.covers strong')].filter((title) => title.checkVisibility());
  const opened = painted(() => titles().length > 1);
  document.querySelector('[data-send="home.toggle"]').click();
  const open = await opened;
  const searched = painted(() => titles().every((title) => title.textContent.includes(query)));
  Object.assign(document.getElementById('search'), { value: query }).dispatchEvent(new Event('input'));
  const search = await searched;
  document.querySelector('[data-send="home.close"]').click();
  await painted(() => titles().length === 0);
  return { open, search };
}

export async function library(browser, url, rom, count) {
  const folder = await mkdtemp(join(tmpdir(), 'twinpad-library-'));
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  let addMillis;
  try {
    await writeTwins(folder, rom, count);
    await page.goto(url);
    await page.evaluate(() => window.twinpad.diagnostics());
    const start = performance.now();
    await (await page.$('input[webkitdirectory]')).uploadFile(folder);
    await page.waitForFunction((text) => document.body.innerText.includes(text), { timeout: 0, polling: 200 }, `Added ${count} games`);
    addMillis = performance.now() - start;
  } finally {
    await rm(folder, { recursive: true });
  }
  await page.reload();
  await page.evaluate(() => window.twinpad.diagnostics());
  const rounds = [];
  for (let round = 1; round <= ROUNDS; round++) rounds.push(await page.evaluate(timeRound, String(round)));
  const row = (name) => {
    const times = rounds.map((round) => Math.round(round[name]));
    return { first: times[0], median: quantile(times, 0.5), most: Math.max(...times) };
  };
  console.log(`${count} games were added in ${(addMillis / 1000).toFixed(1)} s.`);
  console.table({ 'open, ms': row('open'), 'search, ms': row('search') });
}
