// Sets up a WebRTC connection to another player. The page loads this when the first one is wanted.
import { sendNow } from '../core/messages.js';

const ROUTE_CHECK_MILLIS = 2000;
/** The relay ends a connection over a larger signal, and an answer grows with the offer that it is for. */
const LONGEST_SIGNAL = 4000;

/**
 * Only what the relay has named: no third party is asked.
 * @param {import('../core/messages.js').Call} call
 * @returns {RTCIceServer[]}
 */
function iceServers({ servers, relayUrl }) {
  const { stunPort, turn } = JSON.parse(servers);
  return [stunPort && { urls: `stun:${new URL(relayUrl).hostname}:${stunPort}` }, turn].filter(Boolean);
}

/** @param {RTCPeerConnection} connection */
async function usesTurn(connection) {
  const stats = new Map(await connection.getStats());
  const all = [...stats.values()];
  // Firefox marks the pair itself.
  const pair = stats.get(all.find(({ type }) => type === 'transport')?.selectedCandidatePairId) ?? all.find(({ selected }) => selected);
  return [pair?.localCandidateId, pair?.remoteCandidateId].some((id) => stats.get(id)?.candidateType === 'relay');
}

/**
 * @param {import('../core/messages.js').Call} call
 * @param {(channel: RTCDataChannel) => void} handOver gives the channel to the Worker, or throws
 */
export function connect(call, handOver) {
  const { port } = call;
  const connection = new RTCPeerConnection({ iceServers: iceServers(call) });
  const channel = connection.createDataChannel('inputs', { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 });
  let heldHere = false;
  try {
    handOver(channel);
  } catch {
    heldHere = true;
    channel.binaryType = 'arraybuffer';
    channel.onmessage = ({ data }) => data instanceof ArrayBuffer && port.postMessage(data, [data]);
  }

  // A step that fails leaves the path silent, and Java then asks for a new connection.
  /** @type {Promise<unknown>} */
  let steps = Promise.resolve();
  const next = (/** @type {() => Promise<void>} */ step) => (steps = steps.then(step).catch(console.warn));
  const describe = async () => {
    await connection.setLocalDescription();
    const text = JSON.stringify(connection.localDescription);
    if (new Blob([text]).size <= LONGEST_SIGNAL) port.postMessage(text);
  };
  const take = async (/** @type {string} */ text) => {
    const signal = JSON.parse(text);
    if (!signal.sdp) return connection.addIceCandidate(signal);
    await connection.setRemoteDescription(signal);
    if (signal.type === 'offer') await describe();
  };
  const checkRoute = () => usesTurn(connection).then((turn) => port.postMessage(turn), console.warn);
  const checks = setInterval(checkRoute, ROUTE_CHECK_MILLIS);

  connection.onconnectionstatechange = checkRoute;
  connection.onicecandidate = ({ candidate }) => candidate?.candidate && port.postMessage(JSON.stringify(candidate));
  port.onmessage = ({ data }) => {
    if (typeof data === 'string') next(() => take(data));
    else if (data === null) {
      clearInterval(checks);
      connection.close();
      port.close();
    } else if (heldHere) sendNow(channel, data);
  };
  if (call.offers) next(describe);
}
