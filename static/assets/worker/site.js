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
 * @property {boolean} [syncs]
 */

const PATIENCE_MILLIS = 4000;

/**
 * Another site's relay lets this be read only by the origins that it allows.
 * @param {string} folder
 * @param {RequestInit} [options]
 * @returns {Promise<Config | undefined>}
 */
async function fetchConfig(folder, options) {
  try {
    return await (await fetch(folder.replace(/\/*$/, '/config.json'), options)).json();
  } catch {
    console.warn(`Twinpad offers no invites: ${folder} is not a relay, or does not allow ${origin}.`);
    return undefined;
  }
}

/** @param {URL} url */
const fetchBytes = async (url) => javaBytes(await (await fetch(url)).arrayBuffer());

/** @param {import('../core/messages.js').Start} start */
export async function findSite({ pageUrl, embedding }) {
  /** @type {Config} */
  const own = embedding ? { relay: embedding.relay } : ((await fetchConfig(pageUrl)) ?? { relay: '' });
  const servedByRelay = own.relay === undefined ? own : undefined;
  const relay = own.relay ? await fetchConfig(own.relay, { signal: AbortSignal.timeout(PATIENCE_MILLIS) }) : servedByRelay;
  const gameUrl = own.firstGame ? new URL(own.firstGame.url, pageUrl) : new URL('../game/builtin.nes', import.meta.url);
  const games = (own.games ?? []).map((game) => ({ id: game.url, ...game }));
  return {
    view: { absent: !relay, needsKey: relay?.needsKey, syncs: own.syncs, link: own.publicUrl ?? pageUrl, games, hasGames: games.length > 0 },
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
