package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * Namco 108, the forerunner of MMC3 (mapper 206), and the boards that rewire its CHR lines: for 2
 * KiB banks (76), for a second 64 KiB behind $1000 (88), with one screen too (154), or to pick the
 * nametables (95).
 */
final class Namco108 extends Board {
  private final int[] registers = {0, 2, 4, 5, 6, 7, 0, 1};
  private int select;
  private int screen;

  Namco108(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    screen = value & 0x40;
    if ((address & 0xE001) == 0x8000) {
      select = value & 7;
    } else if ((address & 0xE001) == 0x8001) {
      registers[select] = value & 0x3F;
    }
  }

  @Override
  protected void map(Banks banks) {
    // Submapper 1 has 32 KiB of PRG that is not banked.
    if (spec.submapper() != 1) {
      banks.prg8k(registers[6], registers[7], Banks.LAST - 1, Banks.LAST);
    }
    int mapper = spec.mapper();
    int upper = mapper == 88 || mapper == 154 ? 0x40 : 0;
    banks.chr2k(0x0000, registers[0] >> 1);
    banks.chr2k(0x0800, registers[1] >> 1);
    for (int i = 0; i < 4; i++) {
      if (mapper == 76) {
        banks.chr2k(i << 11, registers[2 + i]);
      } else {
        banks.chr1k(0x1000 + (i << 10), upper | registers[2 + i]);
      }
      if (mapper == 95) {
        banks.nametable(i, chips.nametables, registers[i >> 1] >> 5);
      }
    }
    if (mapper == 154) {
      banks.mirror(Mirroring.oneScreen(screen));
    }
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0x3F);
    select = state.upTo("select", select, 7);
    screen = state.u8("screen", screen);
  }
}
