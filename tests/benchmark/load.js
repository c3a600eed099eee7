// What the whole page costs while it plays, while it is paused, and while the library is open.
import { setTimeout as sleep } from 'node:timers/promises';
import { openGame } from './player.js';

const SETTLING_MILLIS = 8000;
const SECONDS = 10;

async function processorSeconds(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return (type) => processInfo.filter((process) => !type || process.type === type).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** The Worker's heap only shrinks when it is collected, so its growth between two looks is what was allocated. */
async function allocatedBytesPerSecond(page) {
  const { client } = page.workers()[0];
  const growths = [];
  for (let second = 0; second < SECONDS; second++) {
    const before = await client.send('Runtime.getHeapUsage');
    await sleep(1000);
    growths.push((await client.send('Runtime.getHeapUsage')).usedSize - before.usedSize);
  }
  const uncollected = growths.filter((growth) => growth >= 0);
  return uncollected.reduce((sum, growth) => sum + growth, 0) / uncollected.length;
}

async function measure(browser, page) {
  await sleep(SETTLING_MILLIS);
  const before = await processorSeconds(browser);
  await sleep(SECONDS * 1000);
  const after = await processorSeconds(browser);
  const percent = (type) => Number(((100 * (after(type) - before(type))) / SECONDS).toFixed(1));
  return {
    'tab, % of a core': percent('renderer'),
    'browser, % of a core': percent(),
    "Worker's KB a second": Math.round((await allocatedBytesPerSecond(page)) / 1000),
  };
}

export async function load(browser, url, rom) {
  const page = await openGame(browser, url, rom);
  await sleep(1000);
  await page.keyboard.press('Enter', { delay: 100 });
  const playing = await measure(browser, page);
  await page.keyboard.press('p');
  const paused = await measure(browser, page);
  await page.keyboard.press('p');
  await page.click('[data-send="home.toggle"]');
  console.table({ playing, paused, library: await measure(browser, page) });
}
