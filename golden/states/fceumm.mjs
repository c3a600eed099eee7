// Plays a game in EmulatorJS's FCEUmm for compare.py, which says what the arguments are.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const [packages, rom, input, framesLater, out] = process.argv.slice(2);
const require = createRequire(resolve(packages, 'package.json'));
const packageFile = (path) => resolve(packages, 'node_modules/@emulatorjs', path);
const files = {
  '/rom': rom,
  '/core': packageFile('core-fceumm/fceumm-wasm.data'),
  '/unpack': packageFile('emulatorjs/data/compression/extract7z.js'),
};

/**
 * Runs in the page, and steps RetroArch's main loop by hand.
 * @param {{pads: number[], later: number}} script
 * @returns {Promise<Record<string, string>>} files in Base64, by their extension
 */
async function play({ pads, later }) {
  const bytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
  const blob = (data, type) => URL.createObjectURL(new Blob([data], { type }));
  const parts = {};
  const unpacker = new Worker(blob(await bytes('/unpack'), 'text/javascript'));
  unpacker.postMessage(await bytes('/core'));
  await new Promise((done) => {
    unpacker.onmessage = ({ data }) => (data.t === 1 ? done() : (parts[data.file] = data.data));
  });
  (0, eval)(new TextDecoder().decode(parts['fceumm_libretro.js']));
  const due = [];
  window.requestAnimationFrame = (callback) => due.push(callback);
  const step = () => due.splice(0).forEach((callback) => callback());
  const canvas = document.querySelector('canvas');
  const core = await window.EJS_Runtime({
    noInitialRun: true,
    canvas,
    parent: canvas.parentNode,
    callbacks: { setupCoreSettingFile() {} },
    getSavExt: () => '.srm',
    locateFile: () => blob(parts['fceumm_libretro.wasm'], 'application/wasm'),
  });
  core.FS.mkdirTree('/home/web_user/.config/retroarch');
  core.FS.writeFile(
    '/home/web_user/.config/retroarch/retroarch.cfg',
    'video_vsync = true\naudio_sync = false\npause_nonactive = false\nvideo_gpu_screenshot = false\n',
  );
  core.FS.writeFile('/game.nes', await bytes('/rom'));
  core.callMain(['/game.nes']);
  core.resumeMainLoop();
  await new Promise((done) => setTimeout(done, 200));
  for (const name of ['drawArrays', 'clear', 'texSubImage2D']) core.ctx[name] = () => {};

  const run = (masks) => {
    for (const mask of masks) {
      [8, 0, 2, 3, 4, 5, 6, 7].forEach((id, bit) => core._simulate_input(0, id, (mask >> bit) & 1));
      step();
    }
    const [size, start] = core.cwrap('save_state_info', 'string', [])().split('|').map(Number);
    return core.HEAPU8.slice(start, start + size).toBase64();
  };
  const state = run(pads);
  const end = run(Array(later).fill(0));
  core._cmd_take_screenshot();
  while (!core.FS.analyzePath('/screenshot.png').exists) step();
  return { state, end, png: core.FS.readFile('/screenshot.png').toBase64() };
}

const browser = await require('playwright-core').chromium.launch({
  executablePath: '/usr/bin/chromium',
  args: ['--disable-gpu', '--enable-unsafe-swiftshader'],
});
try {
  const page = await browser.newPage();
  await page.route('http://localhost/**', (route) => {
    const path = files[new URL(route.request().url()).pathname];
    return route.fulfill(path ? { path } : { contentType: 'text/html', body: '<canvas id=canvas>' });
  });
  await page.goto('http://localhost/');
  const pads = readFileSync(input, 'utf8').trim().split('\n').map((line) => parseInt(line, 16));
  const made = await page.evaluate(play, { pads, later: Number(framesLater) });
  for (const name in made) writeFileSync(`${out}.${name}`, Buffer.from(made[name], 'base64'));
} finally {
  await browser.close();
}
