import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import puppeteer from 'puppeteer-core';
import { delays } from './delays.js';
import { library } from './library.js';
import { load } from './load.js';
import { seek } from './seek.js';
import { soak } from './soak.js';
import { speed } from './speed.js';

const USAGE = `Usage: tests/benchmark/run [OPTIONS] [ROM...]
Measures Twinpad beside jsnes on each ROM, or on the built-in game.
  --slowdown N   slow Chromium's CPU N times
  --firefox      use Firefox (from FIREFOX or the PATH), not Chromium (CHROMIUM or the PATH)
  --soak MINUTES instead play the page in Chromium for so long, and report on sound and memory
  --seek MOVIE   instead open this movie of the ROM in Chromium, index it and time 200 seeks
  --delays       instead time keys to the picture, and a guest's Join to play, in Chromium
  --load         instead measure the processor time and garbage of the page, playing and idle, in Chromium
  --library N    instead add N copies of the ROM in Chromium, and time opening and searching the library
  --url URL      use this running Twinpad, and start none`;

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  const [string, boolean] = [{ type: 'string' }, { type: 'boolean' }];
  try {
    return parseArgs({
      allowPositionals: true,
      options: { slowdown: string, soak: string, seek: string, library: string, url: string, delays: boolean, load: boolean, firefox: boolean, help: boolean },
    });
  } catch (error) {
    return refuse(`${error.message}\n${USAGE}`);
  }
}

function findProgram(setting, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env[setting] ?? onPath.find(existsSync) ?? refuse(`Put ${names[0]} on the PATH, or set ${setting}.`);
}

function launch(firefox) {
  const common = { protocolTimeout: 0 };
  if (firefox) {
    return puppeteer.launch({
      ...common,
      browser: 'firefox',
      executablePath: findProgram('FIREFOX', ['firefox', 'firefox-esr']),
      extraPrefsFirefox: { 'privacy.reduceTimerPrecision': false },
    });
  }
  return puppeteer.launch({
    ...common,
    executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
    args: ['--disable-gpu', '--disable-quic', '--disable-component-update', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
}

async function serve() {
  const relay = spawn(fromRoot('twinpad'), ['serve', '--host', '127.0.0.1', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => relay.kill());
  for await (const line of createInterface(relay.stdout)) {
    const address = line.match(/http:\S+/);
    if (address) return address[0];
  }
  return refuse('Twinpad did not start.');
}

const { values: options, positionals } = readArguments();
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}
const roms = positionals.length > 0 ? positionals : [fromRoot('static/game/builtin.nes')];
for (const file of [...roms, ...(options.seek ? [options.seek] : [])]) {
  if (!existsSync(file)) refuse(`There is no file ${file}.`);
}
for (const name of ['slowdown', 'soak', 'library']) {
  if (name in options && !(Number(options[name]) > 0)) refuse(`--${name} takes a number above 0.`);
}
if (options.firefox && (options.slowdown || options.soak || options.seek || options.delays || options.library || options.load)) refuse('That needs Chromium.');

const url = (options.url ?? (await serve())).replace(/\/?$/, '/');
const browser = await launch(options.firefox);
try {
  console.log(await browser.version());
  if (options.soak) await soak(browser, url, roms[0], Number(options.soak));
  else if (options.seek) await seek(browser, url, roms[0], options.seek);
  else if (options.library) await library(browser, url, roms[0], Number(options.library));
  else if (options.load) await load(browser, url, roms[0]);
  else if (options.delays) await delays(browser, url, roms[0]);
  else await speed(browser, url, roms, Number(options.slowdown ?? 1));
} finally {
  await browser.close();
}
process.exit();
