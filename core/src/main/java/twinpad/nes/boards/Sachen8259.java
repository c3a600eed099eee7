package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;

/** Sachen 8259B, A and C (mappers 138, 141 and 139), whose CHR lines are shifted by 0, 1 and 2. */
final class Sachen8259 extends Board {
  private static final int OUTER_CHR = 4;
  private static final int PRG = 5;
  private static final int MODE = 7;

  /** For each value of the mirroring bits, a bit for each quarter that shows the second screen. */
  private static final int SECOND_SCREENS = 0x0ECA;

  private final int[] registers = new int[8];
  private int select;

  Sachen8259(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    if ((address & 0xC101) == 0x4100) {
      select = value & 7;
    } else if ((address & 0xC101) == 0x4101) {
      registers[select] = value & 7;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.prg32k(registers[PRG]);
    boolean simple = (registers[MODE] & 1) != 0;
    int shift = spec.mapper() == 138 ? 0 : spec.mapper() == 141 ? 1 : 2;
    int screens = SECOND_SCREENS >> (simple ? 0 : 4 * (registers[MODE] >> 1));
    for (int window = 0; window < 4; window++) {
      int bank = (registers[OUTER_CHR] << 3) | registers[simple ? 0 : window];
      // Q-Boy's CHR RAM is not banked, and an absent ROM changes nothing here.
      banks.video(
          window << 11, 0x800, chips.chrRom, (bank << shift) | (window & ((1 << shift) - 1)));
      banks.nametable(window, chips.nametables, (screens >> window) & 1);
    }
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 7);
    select = state.upTo("select", select, 7);
  }
}
