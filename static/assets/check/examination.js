// The checks of check-list.json, as a browser makes them. `twinpad doctor` makes the same, in this order.

/** @typedef {{ level: 'OK' | 'Note' | 'Fix', text: string }} Finding */

const PATIENCE_MILLIS = 8000;

/** Longer than a relay lets a socket be silent, unless its operator has raised that. */
const QUIET_MILLIS = 6000;

const page = new URL('.', document.baseURI).href;

/** @param {string} url */
const get = (url) => fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MILLIS) }).catch(() => undefined);

/** @param {Response | undefined} response */
const textOf = async (response) => (response?.ok ? response.text() : '');

/** @param {Response | undefined} response */
const jsonOf = async (response) => (response?.ok ? response.json().catch(() => undefined) : undefined);

/** @type {Record<string, Record<string, string>>} */
const list = await (await fetch('check-list.json')).json();

/**
 * @param {string} check
 * @param {string} outcome its first word is its level
 * @returns {Finding}
 */
export function wording(check, outcome, detail = '') {
  const level = outcome === 'ok' ? 'OK' : outcome.startsWith('note') ? 'Note' : 'Fix';
  return { level, text: list[check][outcome].replace('%s', () => detail) };
}

/**
 * @param {string} check
 * @param {unknown} passed
 */
const verdict = (check, passed, detail = '') => wording(check, passed ? 'ok' : 'fix', detail);

/**
 * @param {string[]} files
 * @param {boolean} exported
 */
async function checkFiles(files, exported) {
  const headersOf = async (/** @type {string} */ ending) => (await get(page + files.find((name) => name.endsWith(ending))))?.headers;
  const [wasm, worker] = await Promise.all([headersOf('/player.wasm'), headersOf('/worker/worker.js')]);
  const type = wasm?.get('Content-Type') ?? '';
  const policies = (worker?.get('Content-Security-Policy') ?? '').split(',');
  return [
    verdict('wasmType', type === 'application/wasm', type),
    wording('compression', wasm?.has('Content-Encoding') ? 'ok' : exported ? 'note' : 'fix'),
    verdict('policy', policies.every((policy) => !/(script|default)-src/.test(policy) || policy.includes("'unsafe-eval'"))),
  ];
}

/**
 * The relay refuses an empty message at once, and silence after a while. Either refusal is an answer.
 * @param {string} relay
 * @param {boolean} speaks
 * @returns {Promise<boolean>} false if the socket closed without an answer
 */
function trySocket(relay, speaks) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${relay}socket`.replace('http', 'ws'));
    socket.onopen = () => speaks && socket.send(new Uint8Array());
    socket.onmessage = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(() => {
      resolve(!speaks && socket.readyState === WebSocket.OPEN);
      socket.close();
    }, speaks ? PATIENCE_MILLIS : QUIET_MILLIS);
  });
}

/** @param {string} relay */
async function checkSockets(relay) {
  // A page on HTTPS may not even try a plain socket.
  const [answers, stays] = await Promise.all([trySocket(relay, true), trySocket(relay, false)]).catch(() => []);
  return answers ? [verdict('socket', true), verdict('idle', stays)] : [verdict('socket', false)];
}

/**
 * What only the relay's own address can show.
 * @param {string} listing
 * @param {string | undefined} publicUrl
 * @param {number | undefined} relayPort
 * @returns {Promise<Finding[]>}
 */
async function checkOwnRelay(listing, publicUrl, relayPort) {
  const health = await get(`${page}healthz`);
  /** @type {{ ok: boolean, note?: boolean, text: string }[] | undefined} */
  const own = await jsonOf(await get(`${page}check.json?page=${encodeURIComponent(`${page}check.html`)}`));
  const open = (await textOf(await get(`${page}metrics`))).includes('twinpad_');
  const unproxied = /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname) && (relayPort ?? Number(location.port)) === Number(location.port);
  /** @type {Finding[]} */
  const relays = own?.map(({ ok, note, text }) => ({ level: ok ? 'OK' : note ? 'Note' : 'Fix', text })) ?? [verdict('findings', false)];
  return [
    verdict('health', health?.status !== 503, (await health?.text())?.trim()),
    ...relays,
    ...(publicUrl ? [verdict('invites', (await textOf(await get(`${publicUrl}files.txt`))) === listing, publicUrl)] : []),
    wording('metrics', open ? (unproxied ? 'note' : 'fix') : 'ok'),
  ];
}

/**
 * @param {RTCIceServer} server
 * @param {RTCIceCandidateType} wanted
 * @returns {Promise<string>} an outcome
 */
async function gather(server, wanted) {
  const connection = new RTCPeerConnection({ iceServers: [server] });
  connection.createDataChannel('check');
  const outcome = await new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate?.type === wanted && resolve('ok');
    connection.onicecandidateerror = ({ errorCode }) => errorCode === 401 && resolve('fixSecret');
    setTimeout(resolve, QUIET_MILLIS, 'fix');
    connection.setLocalDescription();
  });
  connection.close();
  return outcome;
}

/**
 * @param {string} relay
 * @param {{ stunPort?: number, turn?: RTCIceServer & { urls: string[] }, needsKey?: boolean } | undefined} servers
 */
async function checkDirectPath(relay, servers) {
  if (!servers) return [wording('servers', 'note')];
  if (!window.RTCPeerConnection) return [wording('servers', 'noteBrowser')];
  const { stunPort, turn, needsKey } = servers;
  const stun = async () => verdict('stun', (await gather({ urls: `stun:${new URL(relay).hostname}:${stunPort}` }, 'srflx')) === 'ok', `${stunPort}`);
  return Promise.all([
    stunPort ? stun() : wording('stun', 'fixOff'),
    ...(turn?.urls ?? []).map(async (urls) => wording('turn', await gather({ ...turn, urls }, 'relay'), urls)),
    ...(needsKey ? [wording('turn', 'noteKey')] : []),
  ]);
}

/** @returns {Promise<Finding[]>} */
export async function examine() {
  const answer = await get(`${page}files.txt`);
  const listing = await textOf(answer);
  if (!listing.includes('twinpad.js')) return [wording('page', 'fixPath', `${answer?.status}`)];
  // With a query, the service worker does not answer from its copy.
  const config = await jsonOf(await get(`${page}config.json?check`));
  const exported = config?.relay !== undefined;
  const findings = [wording('page', 'ok', page), ...(await checkFiles(listing.split('\n'), exported))];
  if (!config?.games) return [...findings, wording('relay', 'fixConfig')];
  if (config.relay === '') return [...findings, wording('relay', 'note')];
  const relay = exported ? config.relay.replace(/\/*$/, '/') : page;
  if (exported) {
    const remote = await get(`${relay}config.json`);
    if (remote?.status === 403) return [...findings, wording('relay', 'fixOrigin', location.origin)];
    if (!(await jsonOf(remote))) return [...findings, wording('relay', 'fixSilent', relay)];
    findings.push(wording('relay', 'ok', relay));
  }
  const servers = await jsonOf(await get(`${relay}servers.json`));
  const rest = [checkSockets(relay), exported ? [] : checkOwnRelay(listing, config.publicUrl, servers?.port), checkDirectPath(relay, servers)];
  return [...findings, ...(await Promise.all(rest)).flat()];
}
