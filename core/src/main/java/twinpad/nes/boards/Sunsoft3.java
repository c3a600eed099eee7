package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** Sunsoft-3 (mapper 67): 2 KiB banks of CHR, and a counter that stops once it has wrapped. */
final class Sunsoft3 extends CountingBoard {
  private boolean highWritten;

  Sunsoft3(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    switch (address & 0xF800) {
      case 0x8800, 0x9800, 0xA800, 0xB800 -> chr[(address >> 12) & 3] = value;
      case 0xC800 -> {
        highWritten = !highWritten;
        counter.value = DownCounter.withByte(counter.value, highWritten, value);
      }
      case 0xD800 -> {
        counter.counting = (value & 0x10) != 0;
        highWritten = false;
      }
      case 0xE800 -> mirroring = value;
      case 0xF800 -> prg[0] = value;
      default -> counter.irq = false;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast(prg[0]);
    for (int window = 0; window < 4; window++) {
      banks.chr2k(window << 11, chr[window]);
    }
    banks.mirror(Mirroring.verticalFirst(mirroring));
  }

  @Override
  public void run(int from, int to) {
    if (counter.count(Math.min(to - from, counter.value + 1), 0xFFFF)) {
      counter.irq = true;
      counter.counting = false;
    }
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    highWritten = state.flag("highWritten", highWritten);
  }
}
