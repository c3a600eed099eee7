package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/** NES-EVENT (mapper 105): an MMC1 whose CHR register picks one of two ROMs and runs a timer. */
final class NesEvent extends Mmc1 {
  /** As the switches were set for the 1990 championships: a little over six minutes. */
  private static final int TIME_LIMIT = 0x2800_0000;

  private static final int TIMER_HELD = 0x10;

  private boolean unlocked;
  private int timer;

  NesEvent(Slot slot) {
    super(slot);
    chr0 = TIMER_HELD;
  }

  @Override
  protected void write(int address, int value) {
    boolean wasRunning = running();
    super.write(address, value);
    unlocked |= wasRunning && !running();
    timer = running() ? timer : 0;
  }

  @Override
  protected void map(Banks banks) {
    super.map(banks);
    banks.chr8k(0);
    if (unlocked && (chr0 & 8) != 0) {
      mapPrg(banks, 8, 7);
    } else {
      banks.prg32k(unlocked ? (chr0 >> 1) & 3 : 0);
    }
  }

  @Override
  protected void reset() {
    unlocked = false;
  }

  @Override
  public int watches() {
    return CYCLES;
  }

  @Override
  public void run(int from, int to) {
    timer = running() ? Math.min(timer + to - from, TIME_LIMIT) : timer;
  }

  @Override
  public int cyclesUntilIrq() {
    return running() && !irq() ? Math.min(TIME_LIMIT - timer, NEVER) : NEVER;
  }

  @Override
  public boolean irq() {
    return timer == TIME_LIMIT;
  }

  private boolean running() {
    return (chr0 & TIMER_HELD) == 0;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    unlocked = state.flag("unlocked", unlocked);
    timer = state.upTo("timer", timer, TIME_LIMIT);
  }
}
