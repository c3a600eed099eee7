package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** Irem H3001 (mapper 65), whose counter stops when it reaches zero and raises the IRQ. */
final class IremH3001 extends CountingBoard {
  private boolean swapped;

  IremH3001(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    switch (address & ((address & 0xF000) == 0x9000 ? 0xF007 : 0xF000)) {
      case 0x8000 -> prg[0] = value;
      case 0x9000 -> swapped = (value & 0x80) != 0;
      case 0x9001 -> mirroring = value;
      case 0x9003 -> {
        counter.counting = (value & 0x80) != 0;
        counter.irq = false;
      }
      case 0x9004 -> {
        counter.value = reload;
        counter.irq = false;
      }
      case 0x9005, 0x9006 -> reload = DownCounter.withByte(reload, (address & 1) != 0, value);
      case 0xA000 -> prg[1] = value;
      case 0xB000 -> chr[address & 7] = value;
      default -> {}
    }
  }

  @Override
  protected void map(Banks banks) {
    mapSwappablePrg(banks, swapped);
    mapChr(banks);
    banks.mirror(
        (mirroring & 0x40) != 0
            ? Mirroring.FIRST_SCREEN
            : Mirroring.horizontalIf(mirroring & 0x80));
  }

  @Override
  public void run(int from, int to) {
    if (counter.counting && counter.value > 0) {
      counter.value = Math.max(counter.value - (to - from), 0);
      counter.irq |= counter.value == 0;
    }
  }

  @Override
  public int cyclesUntilIrq() {
    return counter.counting && counter.value > 0 ? counter.value : NEVER;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    swapped = state.flag("swapped", swapped);
  }
}
