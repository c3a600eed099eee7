package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Daou's DIS23C01 (mapper 156): a 16 KiB bank, and eight CHR banks of nine bits. */
final class Daou extends AsicBoard {
  Daou(Slot slot) {
    super(slot);
    mirroring = 2;
  }

  @Override
  protected void write(int address, int value) {
    if (address >> 4 == 0xC00) {
      int window = (address & 3) | ((address >> 1) & 4);
      chr[window] = DownCounter.withByte(chr[window], (address & 4) != 0, value) & 0x1FF;
    } else if (address == 0xC010) {
      prg[0] = value;
    } else if (address == 0xC014) {
      mirroring = value;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast(prg[0]);
    mapChr(banks);
    banks.mirror(Mirroring.verticalFirst(Math.min(mirroring & 3, 2)));
  }
}
