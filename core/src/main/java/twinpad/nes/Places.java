package twinpad.nes;

import twinpad.nes.cartridge.Chips;

/**
 * A place is a number for a byte that stays the same whichever bank is switched in: an address of
 * the CPU without its mirrors, or an offset into the cartridge's RAM or ROM.
 */
public final class Places {
  /** The place of the first byte of PRG RAM. */
  public static final int PRG_RAM = 1 << 24;

  /** The place of the first byte of PRG ROM. */
  public static final int PRG_ROM = 1 << 28;

  private Places() {}

  /** The first of an address's mirrors. */
  public static int unmirrored(int address) {
    return address < 0x2000 ? address & 0x7FF : address < 0x4000 ? address & 0x2007 : address;
  }

  /** Whether the place is a byte of the console's RAM or the cartridge's. */
  public static boolean isRam(int place) {
    return place < Chips.RAM_SIZE || (place >= PRG_RAM && place < PRG_ROM);
  }

  /** The place of an index into {@link Chips#cpu}. */
  static int ofIndex(int index, Chips chips) {
    int romStart = Chips.RAM_SIZE + chips.prgRam.size();
    if (index < Chips.RAM_SIZE) {
      return index;
    }
    return index < romStart ? PRG_RAM + index - Chips.RAM_SIZE : PRG_ROM + index - romStart;
  }
}
