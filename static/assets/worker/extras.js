// What only a player's own files need: the cartridge table and the decompressors.
import { fetchCartridges } from '../core/backend.js';

const MISSING = 'The part of Twinpad that opens archives could not be loaded. Go online and reload the page, or unpack the file.';

export function createExtras() {
  let cartridges = new Int8Array();
  /** @type {{ unpack(...values: unknown[]): string } | undefined} */
  let module;
  return {
    /** Java waits for nothing, so this comes before it is given a file. A failure is tried again. */
    async load() {
      [cartridges, module] = await Promise.all([
        cartridges.length > 0 ? cartridges : fetchCartridges(),
        module ?? import(new URL('../core/unpack.js', import.meta.url).href).catch(() => undefined),
      ]);
    },
    cartridges: () => cartridges,
    unpack: (/** @type {unknown[]} */ ...values) => module?.unpack(...values) ?? MISSING,
  };
}
