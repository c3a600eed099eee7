package twinpad.nes.boards;

import java.util.Arrays;
import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * RacerMate Challenge II (mapper 168): 64 KiB of CHR RAM, half of it kept, and a free-running IRQ.
 */
final class RacerMate extends LatchBoard {
  private static final int HALF_PERIOD = 0x400;

  /** The battery keeps the banks from this one on. They come first in the chip, as in a save. */
  private static final int FIRST_KEPT_BANK = 8;

  private int counter;
  private boolean frozen;

  RacerMate(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    if (address < 0xC000) {
      latch = value;
    } else {
      frozen = (value & 4) != 0;
      counter = frozen ? 0 : counter;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast(latch >> 6);
    banks.video(0x0000, 0x1000, chips.chrRam, FIRST_KEPT_BANK);
    banks.video(0x1000, 0x1000, chips.chrRam, (latch & 15) ^ FIRST_KEPT_BANK);
    banks.mirror(Mirroring.VERTICAL);
  }

  @Override
  protected byte[] saveData() {
    return Arrays.copyOf(chips.chrRam.toArray(), spec.battery() ? chips.chrRam.size() / 2 : 0);
  }

  @Override
  protected void loadSaveData(byte[] data) {
    chips.chrRam.load(data);
  }

  @Override
  public int watches() {
    return CYCLES;
  }

  @Override
  public void run(int from, int to) {
    counter = frozen ? 0 : (counter + to - from) % (2 * HALF_PERIOD);
  }

  @Override
  public int cyclesUntilIrq() {
    return frozen ? NEVER : HALF_PERIOD - counter % HALF_PERIOD;
  }

  @Override
  public boolean irq() {
    return counter >= HALF_PERIOD;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    counter = state.upTo("counter", counter, 2 * HALF_PERIOD - 1);
    frozen = state.flag("frozen", frozen);
  }
}
