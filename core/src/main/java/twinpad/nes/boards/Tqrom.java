package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** TQROM (mapper 119): bit 6 of a CHR bank picks RAM instead of ROM. */
final class Tqrom extends Mmc3 {
  Tqrom(Slot slot) {
    super(slot);
  }

  @Override
  void mapChr(Banks banks, int address, int bank) {
    banks.video(address, 0x400, (bank & 0x40) != 0 ? chips.chrRam : chips.chrRom, bank & 0x3F);
  }
}
