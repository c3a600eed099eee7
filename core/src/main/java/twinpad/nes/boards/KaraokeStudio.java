package twinpad.nes.boards;

import twinpad.nes.InputWord;
import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.Derived;

/** Bandai's Karaoke Studio (mapper 188). The two buttons of its microphone are pad 1's A and B. */
final class KaraokeStudio extends LatchBoard {
  private static final int BANKS_PER_ROM = 8;
  private static final int INTERNAL = 0x10;

  @Derived private int microphone;

  KaraokeStudio(Slot slot) {
    super(slot);
  }

  @Override
  public void takeInput(long input, int frame) {
    boolean sounds = (InputWord.shared(input) & InputWord.MICROPHONE) != 0 && frame % 2 == 0;
    microphone = (~InputWord.pad(input, 0) & 3) | (sounds ? 4 : 0);
  }

  @Override
  protected int read(int address, int value) {
    return address >> 13 == 3 ? (value & ~7) | microphone : value;
  }

  @Override
  protected boolean hasBusConflicts() {
    return true;
  }

  /** In a file, the ROM of a song cassette follows the internal one. */
  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.prg16k(0x8000, latch % BANKS_PER_ROM + ((latch & INTERNAL) != 0 ? 0 : BANKS_PER_ROM));
    banks.prg16k(0xC000, BANKS_PER_ROM - 1);
    if ((latch & INTERNAL) == 0 && spec.prgRomSize() <= BANKS_PER_ROM * 0x4000) {
      banks.unmap(0x8000, 0x4000);
    }
    banks.mirror(Mirroring.horizontalIf(latch & 0x20));
  }
}
