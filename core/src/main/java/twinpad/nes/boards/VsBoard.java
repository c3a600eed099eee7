package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;

/**
 * The Vs. System's own sockets (mapper 99). Bit 2 of $4016 selects the CHR ROM and, in Gumshoe, the
 * first 8 KiB of PRG.
 */
final class VsBoard extends Board {
  private int bank;

  VsBoard(Slot slot) {
    super(slot);
  }

  @Override
  public int watches() {
    return OUTPUT_PINS;
  }

  @Override
  protected void writeLow(int address, int value) {
    bank = address == 0x4016 ? (value >> 2) & 1 : bank;
  }

  @Override
  protected void map(Banks banks) {
    if (spec.prgRomSize() > 0x8000) {
      banks.prg8k(0x8000, 4 * bank);
    } else {
      banks.prg8k(-4, -3, -2, Banks.LAST);
    }
    banks.chr8k(bank);
  }

  @Override
  public void visit(StateVisitor state) {
    bank = state.upTo("bank", bank, 1);
  }
}
