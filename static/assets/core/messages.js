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

export {};
