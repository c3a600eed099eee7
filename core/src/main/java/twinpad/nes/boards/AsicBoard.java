package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;

/**
 * The layout that most mapper chips share: 8 KiB windows of PRG, and eight 1 KiB windows of CHR.
 */
abstract class AsicBoard extends Board {
  /** Power-on values are undefined. These lay the banks out in order, as some games expect. */
  final int[] prg = {0, 1, 0xFE};

  final int[] chr = new int[8];
  int mirroring;

  AsicBoard(Slot slot) {
    super(slot);
  }

  /** The three PRG registers, then the last bank. */
  final void mapPrg(Banks banks) {
    banks.prg8k(prg[0], prg[1], prg[2], Banks.LAST);
  }

  /** Two PRG registers. The second-last bank is at $C000, or at $8000 if {@code swapped}. */
  final void mapSwappablePrg(Banks banks, boolean swapped) {
    int fixed = Banks.LAST - 1;
    banks.prg8k(swapped ? fixed : prg[0], prg[1], swapped ? prg[0] : fixed, Banks.LAST);
  }

  final void mapChr(Banks banks) {
    for (int window = 0; window < chr.length; window++) {
      banks.chr1k(window << 10, chr[window]);
    }
  }

  /** For chips with a four-bit data bus: replaces the low four bits of a register, or the rest. */
  static int withNibble(int register, boolean high, int value) {
    return high ? (register & 0x0F) | (value << 4) : (register & ~0x0F) | (value & 0x0F);
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("prg", prg, 0, 0xFF);
    state.ints("chr", chr, 0, 0x1FF);
    mirroring = state.u8("mirroring", mirroring);
  }
}
