/** One WebSocket at a time. A socket that has been given up reports nothing more. */
export function createSocket() {
  /** @type {WebSocket | undefined} */
  let socket;

  function disconnect() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  return {
    /**
     * @param {string} url
     * @param {() => void} opened
     * @param {(message: Int8Array) => void} received
     * @param {() => void} closed
     */
    connect(url, opened, received, closed) {
      disconnect();
      socket = new WebSocket(url);
      socket.binaryType = 'arraybuffer';
      socket.onopen = () => opened();
      socket.onmessage = ({ data }) => received(new Int8Array(data instanceof ArrayBuffer ? data : new ArrayBuffer(0)));
      socket.onclose = () => closed();
    },
    /** @param {Int8Array} message */
    send(message) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(message);
    },
    disconnect,
  };
}
