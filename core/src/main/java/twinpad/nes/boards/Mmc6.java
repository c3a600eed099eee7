package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** MMC6 (mapper 4, submapper 1): 1 KiB of RAM at $7000, whose halves are protected separately. */
final class Mmc6 extends Mmc3 {
  private static final int RAM_SIZE = 0x400;

  Mmc6(Slot slot) {
    super(slot);
    ramControl = 0;
  }

  @Override
  protected void write(int address, int value) {
    super.write(address, value);
    ramControl = (select & MMC6_RAM_ENABLE) != 0 ? ramControl : 0;
  }

  @Override
  protected void map(Banks banks) {
    super.map(banks);
    banks.unmapPrgRam();
  }

  @Override
  protected int read(int address, int value) {
    if (!inRam(address) || (ramControl & 0xA0) == 0) {
      return value;
    }
    return (rights(address) & 2) != 0 ? chips.prgRam.read(address % RAM_SIZE) : 0;
  }

  @Override
  protected void writeLow(int address, int value) {
    if (inRam(address) && rights(address) == 3) {
      chips.prgRam.write(address % RAM_SIZE, value);
    }
  }

  @Override
  protected byte[] saveData() {
    return firstBytesOfSave(RAM_SIZE);
  }

  private boolean inRam(int address) {
    return (address & 0xF000) == 0x7000 && chips.prgRam.size() > 0;
  }

  /** Bit 1 allows reading this half, and bit 0 writing too. */
  private int rights(int address) {
    return (ramControl >> ((address & 0x200) != 0 ? 6 : 4)) & 3;
  }
}
