package twinpad.nes.boards;

import twinpad.nes.revision.Correction;
import twinpad.state.StateVisitor;

/** Taito TC0690 (mapper 48): TC0190 with a scanline IRQ that comes a little later than MMC3's. */
final class TaitoTc0690 extends TaitoTc0190 {
  private final ScanlineCounter counter = new ScanlineCounter(false);

  private final boolean reloadAcknowledges;

  TaitoTc0690(Slot slot) {
    super(slot);
    reloadAcknowledges = slot.revision().has(Correction.TC0690_RELOAD_ACKNOWLEDGES);
  }

  @Override
  protected void write(int address, int value) {
    if (reloadAcknowledges && (address & 0xE002) == 0xC000) {
      counter.acknowledge();
    }
    switch (address & 0xE003) {
      case 0xC000 -> counter.reloadValue = value ^ 0xFF;
      case 0xC001 -> counter.reload();
      case 0xC002 -> counter.enable(true);
      case 0xC003 -> counter.enable(false);
      case 0xE000 -> mirroring = value;
      default -> super.write(address, value);
    }
  }

  @Override
  public int watches() {
    return A12;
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
  public boolean irq() {
    return counter.irq();
  }

  @Override
  public int irqDelay() {
    return 4;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    state.part("counter", counter);
  }
}
