// What the player needs to know of the site that serves it, and of the relay that goes with it.
import { javaBytes } from '../core/backend.js';

/** @typedef {{ name: string, url: string }} ServedGame */
/**
 * A relay's `config.json`, or that of an exported site, which names its relay and its first game.
 * @typedef {object} Config
 * @property {string} [relay]
 * @property {ServedGame} [firstGame]
 * @property {ServedGame[]} [games]
 * @property {string} [publicUrl]
 * @property {boolean} [sendsGames]
 * @property {boolean} [needsKey]
 * @property {boolean} [watching]
 * @property {boolean} [syncs]
 */

const PATIENCE_MILLIS = 4000;

/** For the site's own file, which names its relay and its games. The relay's is not worth a wait. */
const RETRIES = 2;
const RETRY_MILLIS = 500;

/**
 * @param {string} folder
 * @param {string} text
 * @returns {Config | undefined}
 */
function readConfig(folder, text) {
  try {
    return JSON.parse(text);
  } catch {
    console.warn(`Twinpad offers no invites: ${folder} is not a relay, or does not allow ${origin}.`);
    return undefined;
  }
}

/**
 * Only an answer can say that there is no relay. Without one, it may be restarting.
 * @param {string} folder
 * @param {number} retries
 * @param {AbortSignal} [signal]
 * @returns {Promise<Config | undefined>}
 */
async function fetchConfig(folder, retries, signal) {
  const response = await fetch(folder.replace(/\/*$/, '/config.json'), { signal }).catch(() => undefined);
  const text = response && response.status < 500 && response.status !== 429 && (await response.text().catch(() => false));
  if (typeof text === 'string') return readConfig(folder, response?.ok ? text : '');
  if (retries === 0) return {};
  await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
  return fetchConfig(folder, retries - 1);
}

/** @param {URL} url */
const fetchBytes = async (url) => javaBytes(await (await fetch(url)).arrayBuffer());

/** @param {import('../core/messages.js').Start} start */
export async function findSite({ pageUrl, embedding }) {
  /** @type {Config} */
  const own = embedding ? { relay: embedding.relay } : ((await fetchConfig(pageUrl, RETRIES)) ?? { relay: '' });
  const servedByRelay = own.relay === undefined ? own : undefined;
  const relay = own.relay ? await fetchConfig(own.relay, 0, AbortSignal.timeout(PATIENCE_MILLIS)) : servedByRelay;
  const gameUrl = own.firstGame ? new URL(own.firstGame.url, pageUrl) : new URL('../game/builtin.nes', import.meta.url);
  const games = (own.games ?? []).map((game) => ({ id: game.url, ...game }));
  return {
    view: { absent: !relay, needsKey: relay?.needsKey, watching: own.watching, syncs: own.syncs, link: own.publicUrl ?? pageUrl, games, hasGames: games.length > 0 },
    relayUrl: relay ? (own.relay ?? pageUrl) : '',
    publicUrl: embedding?.pageUrl ?? own.publicUrl ?? pageUrl,
    sendsGames: relay?.sendsGames ?? true,
    embedded: embedding !== undefined,
    hasOwnGame: Boolean(embedding ?? own.firstGame),
    builtInName: embedding?.name ?? own.firstGame?.name ?? 'Brink.nes',
    builtInGame: embedding ? javaBytes(embedding.game) : await fetchBytes(gameUrl),
  };
}

/**
 * Another site's answer cannot be read, only told from none. A proxy answers 5xx for a relay that is down.
 * @param {string} relayUrl
 */
export async function probe(relayUrl) {
  const options = { mode: /** @type {const} */ ('no-cors'), signal: AbortSignal.timeout(PATIENCE_MILLIS) };
  const response = await fetch(relayUrl.replace(/\/*$/, '/healthz'), options).catch(() => undefined);
  if (response && response.status < 500) return 'ANSWERS';
  return navigator.onLine ? 'SILENT' : 'OFFLINE';
}
