package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** MMC2 (mapper 9) and MMC4 (10): drawing tile $FD or $FE switches its pattern table's bank. */
final class Mmc2 extends AsicBoard {
  /** For each pattern table, 0 after tile $FD and 1 after $FE. */
  private final int[] latches = {1, 1};

  Mmc2(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    if (address >= 0xF000) {
      mirroring = value;
    } else if (address >= 0xB000) {
      chr[(address >> 12) - 0xB] = value & 0x1F;
    } else if (address >= 0xA000) {
      prg[0] = value & 15;
    }
  }

  @Override
  protected void map(Banks banks) {
    if (spec.mapper() == 9) {
      banks.prg8k(prg[0], Banks.LAST - 2, Banks.LAST - 1, Banks.LAST);
    } else {
      banks.prg16kAndLast(prg[0]);
    }
    banks.chr4k(0x0000, chr[latches[0]]);
    banks.chr4k(0x1000, chr[2 + latches[1]]);
    banks.mirror(Mirroring.horizontalIf(mirroring & 1));
  }

  @Override
  public int watches() {
    return FETCHES;
  }

  @Override
  public int plainTiles() {
    return 0xFD;
  }

  /** Any row of the high plane triggers, except that MMC2's first table needs the top row. */
  @Override
  public int fetch(int address, int purpose, int value) {
    int plane = address & (spec.mapper() == 9 && address < 0x1000 ? 0x2FFF : 0x2FF8);
    if (plane == 0x0FD8 || plane == 0x0FE8) {
      latches[address >> 12] = plane == 0x0FE8 ? 1 : 0;
      remapAfterwards();
    }
    return value;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    state.ints("latches", latches, 0, 1);
  }
}
