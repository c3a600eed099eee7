package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Konami VRC3 (mapper 73): UxROM with a 16-bit cycle counter. */
final class Vrc3 extends VrcBoard {
  Vrc3(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    switch (address & 0xF000) {
      case 0xC000 -> timer.writeControl(value);
      case 0xD000 -> timer.acknowledge();
      case 0xE000 -> {}
      case 0xF000 -> prg[0] = value & 7;
      default -> {
        int shift = 4 * ((address >> 12) & 3);
        timer.latch = (timer.latch & ~(15 << shift)) | ((value & 15) << shift);
      }
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast(prg[0]);
  }
}
