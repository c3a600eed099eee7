// The self-check: what a proxy gets wrong, as the browser and the relay each see it.

/** @typedef {{ ok: boolean, text: string }} Finding */

const PATIENCE_MS = 5000;

/** @returns {Promise<Finding[]>} */
async function askRelay() {
  const page = encodeURIComponent(location.origin + location.pathname);
  try {
    return await (await fetch(`check.json?page=${page}`)).json();
  } catch {
    return [{ ok: false, text: 'The proxy does not pass check.json and its query on to the relay.' }];
  }
}

/**
 * The relay answers even an empty message, so any answer shows that both directions work.
 * @returns {Promise<Finding>}
 */
async function trySocket() {
  const socket = new WebSocket(new URL('socket', document.baseURI).href.replace('http', 'ws'));
  const ok = await new Promise((resolve) => {
    socket.onopen = () => socket.send(new Uint8Array());
    socket.onmessage = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(resolve, PATIENCE_MS, false);
  });
  socket.close();
  const fix = 'The proxy does not pass WebSockets, so nobody can play together. '
    + 'It must speak HTTP/1.1 to the relay and pass on the Upgrade and Connection headers.';
  return { ok, text: ok ? 'WebSockets reach the relay.' : fix };
}

/** @returns {Promise<Finding>} */
async function tryHeaders() {
  const { headers } = await fetch(new URL('../worker/worker.js', import.meta.url));
  const policies = (headers.get('Content-Security-Policy') ?? '').split(',');
  const ok = policies.every((policy) => !/(script|default)-src/.test(policy) || policy.includes("'unsafe-eval'"));
  const fix = 'The proxy sets a Content-Security-Policy of its own, which keeps the console from '
    + "loading as WebAssembly. Leave the relay's in place.";
  return { ok, text: ok ? 'The console is allowed to load.' : fix };
}

/** @param {Finding} finding */
function row({ ok, text }) {
  const item = document.createElement('li');
  item.className = ok ? 'right' : 'wrong';
  item.append(Object.assign(document.createElement('span'), { className: 'chip', textContent: ok ? 'OK' : 'Fix' }), text);
  return item;
}

const status = document.querySelector('[role=status]');
status?.replaceChildren('Checking…');
const findings = (await Promise.all([trySocket(), tryHeaders(), askRelay()])).flat();
const wrong = findings.filter((finding) => !finding.ok).length;
document.querySelector('ul')?.replaceChildren(...findings.map(row));
status?.replaceChildren(wrong ? `${wrong} of ${findings.length} checks need attention.` : 'Everything works.');
