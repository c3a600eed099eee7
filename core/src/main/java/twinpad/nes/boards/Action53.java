package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * The Action 53 multicart (mapper 28), which can stand in for any of the common discrete boards.
 */
final class Action53 extends Board {
  private int select;
  private int chr;
  private int inner;
  private int mode;
  private int outer = 0xFF;

  Action53(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    select = (address & 0xF000) == 0x5000 ? value & 0x81 : select;
  }

  @Override
  protected void write(int address, int value) {
    switch (select) {
      case 0x00 -> chr = value & 3;
      case 0x01 -> inner = value & 15;
      case 0x80 -> mode = value;
      default -> outer = value;
    }
    if (select < 0x80 && (mode & 2) == 0) {
      mode = (mode & ~1) | ((value >> 4) & 1);
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.chr8k(chr);
    banks.mirror(Mirroring.screensFirst(mode));
    banks.prg16k(0x8000, bank(0));
    banks.prg16k(0xC000, bank(1));
  }

  private int bank(int half) {
    int outerBank = (outer << 1) | half;
    boolean split = (mode & 8) != 0;
    if (split && half == ((mode >> 2) & 1)) {
      return outerBank;
    }
    int innerMask = (2 << ((mode >> 4) & 3)) - 1;
    return (outerBank & ~innerMask) | ((split ? inner : (inner << 1) | half) & innerMask);
  }

  @Override
  public void visit(StateVisitor state) {
    select = state.u8("select", select);
    chr = state.upTo("chr", chr, 3);
    inner = state.upTo("inner", inner, 15);
    mode = state.u8("mode", mode);
    outer = state.u8("outer", outer);
  }
}
