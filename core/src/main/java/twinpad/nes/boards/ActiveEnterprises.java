package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Action 52 and Cheetahmen II (mapper 228): a write's address holds all but two bits. */
final class ActiveEnterprises extends AddressLatchBoard {
  private static final int BANKS_PER_CHIP = 32;

  ActiveEnterprises(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    // The third of the four sockets is empty, and so is left out of the file.
    int chip = (lines >> 11) & 3;
    int bank = Math.min(chip, 2) * BANKS_PER_CHIP + ((lines >> 6) & 31);
    mapGame(banks, bank, lines & 0x20);
    if (chip == 2) {
      banks.unmap(0x8000, 0x8000);
    }
    banks.chr8k(((lines & 15) << 2) | (latch & 3));
    banks.mirror(Mirroring.horizontalIf(lines & 0x2000));
  }
}
