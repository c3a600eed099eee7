package twinpad.nes;

import twinpad.nes.cartridge.Chip;

/**
 * What the console's RAM holds at power-on. Real RAM holds no fixed pattern, so emulators differ.
 */
public enum PowerOnRam {
  ZEROS,
  ONES,
  /** Four bytes of $00 and four of $FF in turn, as in FCEUX and BizHawk. */
  STRIPES;

  void fill(Chip ram) {
    for (int address = 0; this != ZEROS && address < ram.size(); address++) {
      ram.write(address, this == ONES || (address & 4) != 0 ? 0xFF : 0);
    }
  }
}
