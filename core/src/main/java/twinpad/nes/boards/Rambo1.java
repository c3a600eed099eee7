package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.nes.revision.Correction;
import twinpad.state.StateVisitor;

/**
 * Tengen's RAMBO-1 (mapper 64): like MMC3, with more banks and an IRQ that can count CPU cycles.
 */
final class Rambo1 extends Board {
  private static final int CYCLES_PER_CLOCK = 4;

  /** Sixteen CPU cycles. */
  private static final int FILTER_DOTS = 48;

  private final boolean corrected;
  private final int[] registers = new int[16];
  private int select;
  private int mirroring;
  private int reloadValue;
  private int count;
  private int prescaler;
  private boolean reloading;
  private boolean countsCycles;
  private boolean enabled;
  private boolean irq;

  /** From a write to $C001 until A12 has been high, no rise counts. */
  private boolean blocked;

  Rambo1(Slot slot) {
    super(slot);
    corrected = slot.revision().has(Correction.RAMBO1_IRQ_TIMING);
  }

  @Override
  protected void write(int address, int value) {
    switch (address & 0xE001) {
      case 0x8000 -> select = value;
      case 0x8001 -> registers[select & 15] = value;
      case 0xA000 -> mirroring = value;
      case 0xA001 -> {}
      case 0xC000 -> reloadValue = value;
      case 0xC001 -> {
        countsCycles = (value & 1) != 0;
        // A count of cycles fires a cycle sooner than irqDelay says.
        prescaler = corrected ? 1 : 0;
        reloading = true;
        blocked = corrected;
      }
      default -> {
        enabled = (address & 1) != 0;
        irq &= enabled;
      }
    }
  }

  @Override
  protected void map(Banks banks) {
    boolean swapped = (select & 0x40) != 0;
    banks.prg8k(registers[swapped ? 15 : 6], registers[7], registers[swapped ? 6 : 15], Banks.LAST);
    int invert = (select & 0x80) << 5;
    for (int i = 0; i < 4; i++) {
      int whole = (registers[i >> 1] & 0xFE) | (i & 1);
      int split = registers[8 * (i & 1) + (i >> 1)];
      mapChr(banks, (i << 10) ^ invert, (select & 0x20) != 0 ? split : whole);
      mapChr(banks, (0x1000 + (i << 10)) ^ invert, registers[2 + i]);
    }
    if (spec.mapper() != 158) {
      banks.mirror(Mirroring.horizontalIf(mirroring & 1));
    }
  }

  /** On Alien Syndrome's board (mapper 158), the first four windows also pick the nametables. */
  private void mapChr(Banks banks, int address, int bank) {
    banks.chr1k(address, bank);
    if (spec.mapper() == 158 && address < 0x1000) {
      banks.nametable(address >> 10, chips.nametables, bank >> 7);
    }
  }

  @Override
  public int watches() {
    return CYCLES | A12 | (corrected ? A12_FALLS : 0);
  }

  @Override
  public int a12FilterDots() {
    return corrected ? FILTER_DOTS : super.a12FilterDots();
  }

  @Override
  public void a12Fell() {
    blocked = false;
  }

  @Override
  public boolean sharesWithPpu(int address) {
    return address >= 0xC000;
  }

  @Override
  public void run(int from, int to) {
    if (countsCycles) {
      for (prescaler += to - from; prescaler >= CYCLES_PER_CLOCK; prescaler -= CYCLES_PER_CLOCK) {
        clock();
      }
    }
  }

  @Override
  public void a12Rose() {
    if (!countsCycles && !blocked) {
      clock();
    }
  }

  @Override
  public int cyclesUntilIrq() {
    return countsCycles && enabled && !irq
        ? clocksUntilZero() * CYCLES_PER_CLOCK - prescaler
        : NEVER;
  }

  @Override
  public int risesUntilIrq() {
    return !countsCycles && enabled && !irq ? clocksUntilZero() : NEVER;
  }

  @Override
  public boolean irq() {
    return irq;
  }

  @Override
  public int irqDelay() {
    return 2;
  }

  private int clocksUntilZero() {
    return reloading || count == 0 ? reloadValue + 1 : count;
  }

  private void clock() {
    if (reloading) {
      count = reloadValue == 0 || (corrected && !countsCycles) ? reloadValue : reloadValue | 1;
    } else {
      count = count == 0 ? reloadValue : count - 1;
    }
    reloading = false;
    irq |= count == 0 && enabled;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
    select = state.u8("select", select);
    mirroring = state.u8("mirroring", mirroring);
    reloadValue = state.u8("reloadValue", reloadValue);
    count = state.u8("count", count);
    prescaler = state.upTo("prescaler", prescaler, CYCLES_PER_CLOCK - 1);
    reloading = state.flag("reloading", reloading);
    countsCycles = state.flag("countsCycles", countsCycles);
    enabled = state.flag("enabled", enabled);
    irq = state.flag("irq", irq);
    if (corrected) {
      blocked = state.flag("blocked", blocked);
    }
  }
}
