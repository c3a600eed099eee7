/**
 * The page's first message to the Worker. Each later one is `[command, ...values]`.
 * @typedef {Means & Place} Start
 */

/**
 * @typedef {object} Means
 * @property {OffscreenCanvas} canvas
 * @property {MessagePort} soundPort
 * @property {string} pageUrl the folder that the page is in
 * @property {import('./backend.js').Backend} [backend]
 */

/**
 * @typedef {object} Place
 * @property {string} fragment of the address, which may hold an invitation
 * @property {string} tabId the same after a reload, and different in each tab
 * @property {boolean} afterCrash the Worker stopped with an error before this reload
 * @property {{ game: ArrayBuffer, name: string, relay: string, pageUrl: string }} [embedding]
 *   what a `<twinpad-player>` asks for, and the page that it is on
 */

/**
 * The Worker's request for a connection to another player. On the port, a string is a signal, bytes
 * are a packet, a boolean says whether TURN is in use, and null closes the connection.
 * @typedef {{ id: number, port: MessagePort, offers: boolean, servers: string, relayUrl: string }} Call
 */

/**
 * The page's first message to sync's Worker. Each later one is `[command, ...values]`.
 * @typedef {{ tabId: string, pageUrl: string, deviceName: string, url: string }} SyncStart
 */

/** A later packet repeats all that matters of an earlier one, so none is worth a place in a queue. */
const MOST_QUEUED_BYTES = 1024;

/**
 * @param {RTCDataChannel} channel
 * @param {Int8Array<ArrayBuffer>} packet
 */
export function sendNow(channel, packet) {
  try {
    if (channel.readyState === 'open' && channel.bufferedAmount < MOST_QUEUED_BYTES) channel.send(packet);
  } catch {
    // The connection has closed in this very moment.
  }
}
