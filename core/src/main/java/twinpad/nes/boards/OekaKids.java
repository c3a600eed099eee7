package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Bandai's Oeka Kids (mapper 96): each quarter of the screen has its own first pattern table. */
final class OekaKids extends NametableLatchBoard {
  OekaKids(Slot slot) {
    super(slot);
  }

  @Override
  protected boolean hasBusConflicts() {
    return true;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(latch & 3);
    banks.chr4k(0x0000, (latch & 4) | quarter);
    banks.chr4k(0x1000, (latch & 4) | 3);
    banks.mirror(Mirroring.VERTICAL);
  }

  /** The discarded fetches before a sprite's select the first quarter. */
  @Override
  public int fetch(int address, int purpose, int value) {
    boolean sprite = purpose == SPRITE && address < 0x1000;
    return super.fetch(
        address, purpose, sprite ? chips.chr().read(((latch & 4) << 12) | address) : value);
  }
}
