// What only a player's own files need: the cartridge table, the decompressors and the importers.
import { fetchCartridges } from '../core/backend.js';

export function createExtras() {
  let cartridges = new Int8Array();
  /** @type {object | null} */
  let module = null;

  /** Java waits for nothing, so this comes before it is given a file. A failure is tried again. */
  async function load() {
    [cartridges, module] = await Promise.all([
      cartridges.length > 0 ? cartridges : fetchCartridges(),
      module ?? import(new URL('../core/unpack.js', import.meta.url).href).catch(() => null),
    ]);
  }

  return {
    load,
    whenLoaded: (/** @type {() => void} */ job) => load().then(() => job()),
    cartridges: () => cartridges,
    imports: () => module,
  };
}
