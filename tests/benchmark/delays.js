// How long the real page takes from a key to the next picture, and from Join to play.
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from '../../static/assets/benchmark/measure.js';
import { openGame } from './player.js';

const PRESSES = 300;
const JOINS = 5;

function summary(times) {
  const at = (part) => Number(quantile(times, part).toFixed(1));
  return { count: times.length, 'median ms': at(0.5), '99th percentile ms': at(0.99), 'most ms': at(1) };
}

/** In the Worker: notes when the first frame that has read each press is on the canvas. */
function watchPictures() {
  const context = OffscreenCanvasRenderingContext2D.prototype;
  const { putImageData } = context;
  let pressed = false;
  globalThis.drawnAt = [];
  addEventListener('message', ({ data: [command, , down] }) => (pressed ||= command === 'controls.key' && down));
  context.putImageData = function put(...values) {
    putImageData.apply(this, values);
    if (pressed) queueMicrotask(() => globalThis.drawnAt.push(performance.timeOrigin + performance.now()));
    pressed = false;
  };
}

async function keyToPicture(page) {
  await page.workers()[0].evaluate(watchPictures);
  await page.evaluate(() => {
    window.pressedAt = [];
    addEventListener('keydown', ({ timeStamp }) => window.pressedAt.push(performance.timeOrigin + timeStamp));
  });
  for (let press = 0; press < PRESSES; press++) await page.keyboard.press('x', { delay: 60 + Math.random() * 17 });
  const pressedAt = await page.evaluate(() => window.pressedAt);
  return (await page.workers()[0].evaluate(() => globalThis.drawnAt)).map((time, i) => time - pressedAt[i]);
}

/** The guest has an empty profile, so the game is sent to it. */
async function joinToPlay(browser, url, rom) {
  const host = await openGame(browser, url, rom);
  await sleep(1000);
  await host.click('[data-send="together.invite"]');
  const link = await host.waitForFunction(() => document.getElementById('invite-link').value);
  const profile = await browser.createBrowserContext();
  const guest = await profile.newPage();
  await guest.goto(await link.jsonValue());
  const join = await guest.waitForSelector('[data-send="together.join"]', { visible: true });
  const start = performance.now();
  await join.click();
  await guest.waitForFunction(async () => (await window.twinpad.diagnostics()).stage === 'PLAYING', { polling: 20 });
  const time = performance.now() - start;
  await Promise.all([profile.close(), host.close()]);
  return time;
}

export async function delays(browser, url, rom) {
  const page = await openGame(browser, url, rom);
  await sleep(3000);
  const presses = await keyToPicture(page);
  await page.close();
  const joins = [];
  while (joins.length < JOINS) joins.push(await joinToPlay(browser, url, rom));
  console.table({ 'key to picture': summary(presses), 'Join to play': summary(joins) });
}
