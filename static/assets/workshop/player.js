// The player's part in the workshop: it hands its game over, and follows `serve --watch`.
import { followBuilds } from './rebuilds.js';

/** @typedef {import('../page/bind.js').Model} Model */
/** @typedef {Pick<typeof import('../page/worker-link.js'), 'send' | 'onView' | 'diagnostics'>} Player */

/** A build whose replay has not begun by then was refused, or waits for the player's answer. */
const PATIENCE_MILLIS = 10_000;

/**
 * @param {Player} player
 * @returns {Promise<Model>}
 */
function recording({ send, onView }) {
  send('exports.recording');
  return new Promise((resolve) => onView('recording', resolve, { once: true }));
}

/**
 * A solo game pauses on the frame that is handed over.
 * @param {Player} player
 */
export async function handOver(player) {
  const found = await recording(player);
  if (found.alone) player.send('playback.scrub', found.frame);
  return found;
}

/** @param {Player} player */
export function follow(player) {
  const { send, onView, diagnostics } = player;
  /** @type {Model} */
  let playback = {};
  /** @type {Model} */
  let lobby = {};
  let first = true;
  /** The digest of the last build that was put into the library from here. */
  let stored = '';
  onView('playback', (model) => (playback = model));
  onView('lobby', (model) => (lobby = model));

  /**
   * @param {() => boolean | Promise<boolean>} condition
   * @param {number} patience
   */
  async function until(condition, patience) {
    for (const end = Date.now() + patience; Date.now() < end; await new Promise((resolve) => setTimeout(resolve, 20))) {
      if (await condition()) return true;
    }
    return false;
  }

  /** @param {File[]} files */
  function open(...files) {
    for (const file of files) send('files.add', file.name, file);
    send('files.open');
  }

  /**
   * @param {File} game
   * @param {Model} before
   */
  async function replay(game, before) {
    const { rebuilt } = await import(new URL('../core/unpack.js', import.meta.url).href);
    const answer = rebuilt(before.file, before.game, game.name, new Int8Array(await game.arrayBuffer()));
    // The player itself says what is wrong with a build.
    if (!answer[0]) return open(game);
    if (answer.length === 1) return undefined;
    const { game: former } = await diagnostics();
    const { paused, first: start = 0 } = playback;
    const frame = before.frame - start;
    if (frame === 0) return open(game);
    open(game, new File([answer.subarray(1)], `${before.title}.tpmovie`));
    if (!(await until(async () => (await diagnostics()).game !== former && playback.watching, PATIENCE_MILLIS))) return undefined;
    const { game: built } = await diagnostics();
    playback = { watching: true };
    send('playback.scrub', frame);
    await until(() => playback.arrived || !playback.watching, Infinity);
    if (playback.watching) {
      send('playback.playFromHere');
      if (paused) send('playback.scrub', frame);
    }
    if (stored === former) send('home.discard', stored);
    stored = built;
    return undefined;
  }

  return followBuilds(async ({ game }) => {
    const arriving = first;
    first = false;
    const before = await recording(player);
    const same = before.title === game.name.replace(/\.[^.]*$/, '');
    if (before.alone && same) await replay(game, before);
    // A visit opens the watched game. In a lobby, its host is asked whether to change to a new build.
    else if (before.alone ? arriving : same && lobby.isHost && !arriving) open(game);
  }, false);
}
