package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * Jaleco SS88006 (mapper 18): registers written four bits at a time, and a counter of four widths.
 */
final class JalecoSs88006 extends CountingBoard {
  private int ramControl;
  private int counterMask = 0xFFFF;

  JalecoSs88006(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    int nibble = value & 15;
    int pair = ((address - 0x8000) >> 12 << 1) | ((address >> 1) & 1);
    boolean high = (address & 1) != 0;
    if (pair < 3) {
      prg[pair] = withNibble(prg[pair], high, nibble);
    } else if (pair == 3) {
      ramControl = high ? ramControl : nibble;
    } else if (pair < 12) {
      chr[pair - 4] = withNibble(chr[pair - 4], high, nibble);
    } else if (pair < 14) {
      int shift = 4 * (address & 3);
      reload = (reload & ~(15 << shift)) | (nibble << shift);
    } else if (pair == 14) {
      writeCounter(high, nibble);
    } else if (!high) {
      mirroring = nibble;
    }
  }

  private void writeCounter(boolean control, int value) {
    counter.irq = false;
    if (control) {
      counter.counting = (value & 1) != 0;
      counterMask =
          (value & 8) != 0 ? 0xF : (value & 4) != 0 ? 0xFF : (value & 2) != 0 ? 0xFFF : 0xFFFF;
    } else {
      counter.value = reload;
    }
  }

  @Override
  protected void map(Banks banks) {
    mapPrg(banks);
    mapChr(banks);
    banks.mirror(Mirroring.verticalFirst(mirroring ^ (~mirroring >> 1 & 1)));
    if ((ramControl & 1) == 0) {
      banks.unmapPrgRam();
    } else {
      banks.prgRam8k(0x6000, 0, (ramControl & 2) != 0);
    }
  }

  @Override
  public void run(int from, int to) {
    counter.irq |= counter.count(to - from, counterMask);
  }

  @Override
  public int cyclesUntilIrq() {
    return counter.cyclesUntilWrap(counterMask);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    ramControl = state.upTo("ramControl", ramControl, 15);
    counterMask = state.u16("counterMask", counterMask);
  }
}
