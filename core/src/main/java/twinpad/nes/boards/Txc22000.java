package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;

/** TXC 01-22000-400 (mapper 36): the PRG bank passes through a small adder, as copy protection. */
final class Txc22000 extends Board {
  private int input;
  private int result;
  private boolean inverts;
  private boolean increments;
  private int prg;
  private int chr;

  Txc22000(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    chr = (address & 0xE200) == 0x4200 ? value & 15 : chr;
    switch (address & 0xE103) {
      case 0x4100 -> result = (increments ? result + 1 : inverts ? ~input : input) & 3;
      case 0x4101 -> inverts = (value & 0x10) != 0;
      case 0x4102 -> input = (value >> 4) & 3;
      case 0x4103 -> increments = (value & 0x10) != 0;
      default -> {}
    }
  }

  @Override
  protected int read(int address, int value) {
    return (address & 0xE100) == 0x4100 ? (value & 0xCF) | (result << 4) : value;
  }

  @Override
  protected void write(int address, int value) {
    prg = result;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(prg);
    banks.chr8k(chr);
  }

  @Override
  public void visit(StateVisitor state) {
    input = state.upTo("input", input, 3);
    result = state.upTo("result", result, 3);
    inverts = state.flag("inverts", inverts);
    increments = state.flag("increments", increments);
    prg = state.upTo("prg", prg, 3);
    chr = state.upTo("chr", chr, 15);
  }
}
