package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * The multicarts of NROM games. They differ only in which lines pick the banks, the size and the
 * mirroring.
 */
final class NromMulticart extends AddressLatchBoard {
  /** Four nibbles of RAM on mapper 225, in which the menu remembers its place. */
  private int nibbles;

  NromMulticart(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    int a = lines;
    switch (spec.mapper()) {
      case 58, 213 -> select(banks, a & 7, a & 0x40, (a >> 3) & 7, a & 0x80);
      case 61 -> select(banks, ((a & 15) << 1) | ((a >> 5) & 1), a & 0x10, (a >> 8) & 15, a & 0x80);
      case 62 ->
          select(
              banks,
              ((a >> 8) & 0x3F) | (a & 0x40),
              a & 0x20,
              ((a & 0x1F) << 2) | (latch & 3),
              a & 0x80);
      case 200 -> select(banks, a & 15, 1, a & 15, a & (spec.submapper() == 1 ? 4 : 8));
      case 201 -> select(banks, (a & 0xFF) << 1, 0, a & 0xFF, soldered());
      case 202 -> select(banks, (a >> 1) & 7, ~a & 9, (a >> 1) & 7, a & 1);
      case 203 -> select(banks, latch >> 2, 1, latch & 3, soldered());
      case 212 -> select(banks, a & 7, ~a & 0x4000, a & 7, a & 8);
      case 229 -> select(banks, a & 0x1F, a & 0x1E, a & 0x1F, a & 0x20);
      case 231 -> select(banks, a & 0x1E, ~a & 0x20, 0, a & 0x80);
      default -> {
        int high = (a >> 8) & 0x40;
        select(banks, high | ((a >> 6) & 0x3F), a & 0x1000, high | (a & 0x3F), a & 0x2000);
      }
    }
    banks.unmapPrgRam();
  }

  private static void select(Banks banks, int prg, int small, int chr, int horizontal) {
    mapGame(banks, prg, small);
    banks.chr8k(chr);
    banks.mirror(Mirroring.horizontalIf(horizontal));
  }

  private int soldered() {
    return spec.mirroring() == Mirroring.HORIZONTAL ? 1 : 0;
  }

  @Override
  protected void writeLow(int address, int value) {
    int shift = 4 * (address & 3);
    nibbles = isRam(address) ? (nibbles & ~(15 << shift)) | ((value & 15) << shift) : nibbles;
  }

  @Override
  protected int read(int address, int value) {
    if (isRam(address)) {
      return (value & 0xF0) | ((nibbles >> (4 * (address & 3))) & 15);
    }
    return spec.mapper() == 212 && (address & 0xE010) == 0x6000 ? value | 0x80 : value;
  }

  private boolean isRam(int address) {
    return spec.mapper() == 225 && (address & 0xF800) == 0x5800;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    nibbles = state.u16("nibbles", nibbles);
  }
}
