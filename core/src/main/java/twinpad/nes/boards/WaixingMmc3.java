package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/**
 * Waixing's MMC3 boards for Chinese translations. A few CHR banks are RAM, for the characters
 * (mappers 74, 191, 192 and 194), or a CHR line doubles PRG ROM (245).
 */
final class WaixingMmc3 extends Mmc3 {
  WaixingMmc3(Slot slot) {
    super(slot);
  }

  @Override
  int prgBank(int bank) {
    return spec.mapper() == 245 ? ((chrBank(0) & 2) << 5) | (bank & 0x3F) : bank;
  }

  @Override
  void mapChr(Banks banks, int address, int bank) {
    if (spec.mapper() == 245) {
      return;
    }
    int ramBanks = spec.mapper() == 192 ? 4 : 2;
    boolean ram =
        spec.mapper() == 191 ? bank >= 0x80 : (bank & -ramBanks) == (spec.mapper() == 194 ? 0 : 8);
    if (ram) {
      banks.video(address, 0x400, chips.chrRam, bank % ramBanks);
    } else {
      banks.chr1k(address, bank);
    }
  }
}
