// The Worker's end of the connections to other players. Only a page can set one up: see page/direct.js.
import { sendNow } from '../core/messages.js';

/**
 * @param {string} relayUrl
 * @param {(call: import('../core/messages.js').Call) => void} askPage
 */
export function createChannels(relayUrl, askPage) {
  /** @type {Map<number, (channel: RTCDataChannel) => void>} */
  const adopters = new Map();
  let lastId = 0;

  /**
   * @param {string} servers
   * @param {boolean} offers
   * @param {(text: string) => void} signalled
   * @param {(packet: Int8Array) => void} received
   * @param {(viaTurn: boolean) => void} routed
   */
  function open(servers, offers, signalled, received, routed) {
    const id = ++lastId;
    const { port1: page, port2: port } = new MessageChannel();
    /** @type {RTCDataChannel | undefined} the page's, where the browser can hand it over */
    let own;
    const receive = (/** @type {MessageEvent} */ { data }) => data instanceof ArrayBuffer && received(new Int8Array(data));
    page.onmessage = (event) => {
      if (typeof event.data === 'string') signalled(event.data);
      else if (typeof event.data === 'boolean') routed(event.data);
      else receive(event);
    };
    adopters.set(id, (channel) => {
      own = Object.assign(channel, { binaryType: 'arraybuffer', onmessage: receive });
    });
    askPage({ id, port, offers, servers, relayUrl });
    return {
      signal: (/** @type {string} */ text) => page.postMessage(text),
      /** @param {Int8Array<ArrayBuffer>} packet */
      send(packet) {
        if (!own) page.postMessage(packet.slice());
        else sendNow(own, packet);
      },
      close() {
        adopters.delete(id);
        page.onmessage = null;
        if (own) own.onmessage = null;
        page.postMessage(null);
      },
    };
  }

  return {
    open,
    /**
     * @param {number} id
     * @param {RTCDataChannel} channel
     */
    adopt: (id, channel) => adopters.get(id)?.(channel),
  };
}
