package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** MMC3 (mapper 4): eight bank registers, and a counter of PPU A12 rises for a scanline IRQ. */
final class Mmc3 extends Board {

  /** Power-on values are undefined. Homebrew counts on these, which lay the banks out in order. */
  private final int[] registers = {0, 2, 4, 5, 6, 7, 0, 1};

  private int select;
  private boolean horizontal;
  private int ramControl = 0x80;
  private int reloadValue;
  private int counter;
  private boolean irqEnabled;
  private boolean irq;

  Mmc3(Slot slot) {
    super(slot);
    horizontal = spec.mirroring() == Mirroring.HORIZONTAL;
  }

  @Override
  protected void write(int address, int value) {
    switch (address & 0xE001) {
      case 0x8000 -> select = value;
      case 0x8001 -> registers[select & 7] = value;
      case 0xA000 -> horizontal = (value & 1) != 0;
      case 0xA001 -> ramControl = value;
      case 0xC000 -> reloadValue = value;
      case 0xC001 -> counter = 0;
      case 0xE000 -> {
        irqEnabled = false;
        irq = false;
      }
      default -> irqEnabled = true;
    }
  }

  @Override
  protected void map(Banks banks) {
    int swap = (select & 0x40) << 8;
    banks.prg8k(0x8000 ^ swap, registers[6]);
    banks.prg8k(0xA000, registers[7]);
    banks.prg8k(0xC000 ^ swap, Banks.LAST - 1);
    banks.prg8k(0xE000, Banks.LAST);
    int invert = (select & 0x80) << 5;
    banks.chr2k(invert, registers[0] >> 1);
    banks.chr2k(0x0800 ^ invert, registers[1] >> 1);
    for (int i = 0; i < 4; i++) {
      banks.chr1k((0x1000 + i * 0x400) ^ invert, registers[2 + i]);
    }
    if (spec.mirroring() != Mirroring.FOUR_SCREEN) {
      banks.mirror(horizontal ? Mirroring.HORIZONTAL : Mirroring.VERTICAL);
    }
    if ((ramControl & 0x80) == 0) {
      banks.unmap(0x6000, 0x2000);
    } else {
      banks.prgRam8k(0x6000, 0, (ramControl & 0x40) == 0);
    }
  }

  @Override
  public int watches() {
    return A12;
  }

  @Override
  public boolean sharesWithPpu(int address) {
    return address >= 0xC000;
  }

  @Override
  public void a12Rose() {
    counter = counter == 0 ? reloadValue : counter - 1;
    irq |= counter == 0 && irqEnabled;
  }

  @Override
  public int risesUntilIrq() {
    if (irq || !irqEnabled) {
      return NEVER;
    }
    return counter == 0 ? reloadValue + 1 : counter;
  }

  @Override
  public boolean irq() {
    return irq;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
    select = state.u8("select", select);
    horizontal = state.flag("horizontal", horizontal);
    ramControl = state.u8("ramControl", ramControl);
    reloadValue = state.u8("reloadValue", reloadValue);
    counter = state.u8("counter", counter);
    irqEnabled = state.flag("irqEnabled", irqEnabled);
    irq = state.flag("irq", irq);
  }
}
