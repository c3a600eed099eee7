package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** MMC3 (mapper 4): eight bank registers and a scanline IRQ. Its boards rewire the bank lines. */
class Mmc3 extends Board {
  /** A bit of the bank select register that only MMC6 has. */
  static final int MMC6_RAM_ENABLE = 0x20;

  /** Power-on values are undefined. Homebrew counts on these, which lay the banks out in order. */
  private final int[] registers = {0, 2, 4, 5, 6, 7, 0, 1};

  final ScanlineCounter counter;
  int select;
  private boolean horizontal;
  int ramControl = 0x80;

  Mmc3(Slot slot) {
    super(slot);
    counter = new ScanlineCounter(spec.submapper() == 4);
    horizontal = spec.mirroring() == Mirroring.HORIZONTAL;
  }

  @Override
  protected void write(int address, int value) {
    switch (address & 0xE001) {
      case 0x8000 -> select = value;
      case 0x8001 -> registers[select & 7] = value;
      case 0xA000 -> horizontal = (value & 1) != 0;
      case 0xA001 -> ramControl = value;
      case 0xC000 -> counter.reloadValue = value;
      case 0xC001 -> counter.reload();
      default -> counter.enable((address & 1) != 0);
    }
  }

  @Override
  protected boolean keepsWindows(int address, int value) {
    return address >= 0xC000 || ((address & 0xE001) == 0x8000 && (value ^ select) < 8);
  }

  @Override
  protected void map(Banks banks) {
    int first = prgBank(registers[6]);
    int fixed = prgBank(Banks.LAST - 1);
    boolean swapped = (select & 0x40) != 0;
    banks.prg8k(
        swapped ? fixed : first,
        prgBank(registers[7]),
        swapped ? first : fixed,
        prgBank(Banks.LAST));
    for (int window = 0; window < 8; window++) {
      mapChr(banks, window << 10, chrBank(window));
    }
    if (spec.mirroring() != Mirroring.FOUR_SCREEN) {
      banks.mirror(horizontal ? Mirroring.HORIZONTAL : Mirroring.VERTICAL);
    }
    // An old header calls MMC6 an MMC3. Its $A001 means something else, so its RAM is left open.
    if ((select & MMC6_RAM_ENABLE) == 0) {
      if ((ramControl & 0x80) == 0) {
        banks.unmapPrgRam();
      } else if (!ramWritable()) {
        banks.prgRam8k(0x6000, 0, false);
      }
    }
  }

  final boolean ramWritable() {
    return (ramControl & 0xC0) == 0x80;
  }

  /** What the chip puts on its CHR lines for one of the eight 1 KiB windows. */
  final int chrBank(int window) {
    int plain = window ^ ((select & 0x80) >> 5);
    return plain < 4 ? (registers[plain >> 1] & 0xFE) | (plain & 1) : registers[plain - 2];
  }

  /** The ROM's bank for what the chip puts on its PRG lines. */
  int prgBank(int bank) {
    return bank;
  }

  void mapChr(Banks banks, int address, int bank) {
    banks.chr1k(address, bank);
  }

  @Override
  public int watches() {
    return A12;
  }

  @Override
  public final boolean sharesWithPpu(int address) {
    return address >= 0xC000;
  }

  @Override
  public void a12Rose() {
    counter.clock();
  }

  @Override
  public int risesUntilIrq() {
    return counter.clocksUntilIrq();
  }

  @Override
  public final boolean irq() {
    return counter.irq();
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
    select = state.u8("select", select);
    horizontal = state.flag("horizontal", horizontal);
    ramControl = state.u8("ramControl", ramControl);
    state.part("counter", counter);
  }
}
