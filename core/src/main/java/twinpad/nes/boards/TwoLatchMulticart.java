package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * The multicarts with two registers (mappers 46, 57 and 226), and the one that counts resets (60).
 */
final class TwoLatchMulticart extends LatchBoard {
  private int second;

  TwoLatchMulticart(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    if ((address & (spec.mapper() == 57 ? 0x800 : spec.mapper() == 226 ? 1 : 0)) != 0) {
      second = value;
    } else {
      latch = value;
    }
  }

  @Override
  protected void writeLow(int address, int value) {
    second = spec.mapper() == 46 && address >= 0x6000 ? value : second;
  }

  @Override
  protected void reset() {
    latch = 0;
    second = spec.mapper() == 60 ? (second + 1) & 3 : 0;
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    switch (spec.mapper()) {
      case 46 -> {
        banks.prg32k(((second & 15) << 1) | (latch & 1));
        banks.chr8k(((second >> 4) << 3) | ((latch >> 4) & 7));
      }
      case 57 -> {
        AddressLatchBoard.mapGame(banks, second >> 5, ~second & 0x10);
        banks.chr8k(
            ((latch >> 3) & 8) | (second & 4) | (((latch & 0x80) != 0 ? second : latch) & 3));
        banks.mirror(Mirroring.horizontalIf(second & 8));
      }
      case 60 -> {
        AddressLatchBoard.mapGame(banks, second, 1);
        banks.chr8k(second);
      }
      default -> {
        int bank = ((second & 1) << 6) | ((latch >> 2) & 0x20) | (latch & 0x1F);
        AddressLatchBoard.mapGame(banks, bank, latch & 0x20);
        banks.mirror(Mirroring.horizontalIf(~latch & 0x40));
      }
    }
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    second = state.u8("second", second);
  }
}
