package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;

/** NROM (mapper 0): no mapper at all. */
final class Nrom extends Board {
  Nrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {}
}
